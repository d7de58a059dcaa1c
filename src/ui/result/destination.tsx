import type { JSX } from 'preact';
import { destinationOf, isErrorStatus, type Navigation } from '../../core/model/activity.ts';
import { type Call, returned } from '../../core/model/call.ts';
import { useSession } from '../context.ts';
import { BudgetMeter } from '../parts/budget.tsx';
import { Notice } from '../parts/notice.tsx';
import { PageText } from '../parts/page-text.tsx';
import { ResultText, UntrustedFrame } from './result-text.tsx';

function destinationLabel({ frameId }: Navigation, call: Call): string {
  if (frameId === undefined) return 'a new tab';
  if (frameId === call.frame.frameId) return frameId === 0 ? 'this tab' : 'its own frame';
  return frameId === 0 ? 'the top page' : 'another frame';
}

function JsonLd({ blocks }: { blocks: Navigation['jsonLd'] }): JSX.Element {
  if (blocks === undefined) return <p class="muted">Reading that page's JSON-LD…</p>;
  if (blocks === null) return <p class="muted">That page could not be read.</p>;
  if (blocks.length === 0) return <p class="muted">That page has no JSON-LD, so an agent gets no result.</p>;
  return (
    <>
      {blocks.map((block) => (
        <div>
          <p class="row muted">
            <span class="grow">That page's JSON-LD</span>
            <BudgetMeter budget="result" text={block.trim()} always />
          </p>
          <ResultText result={returned(block.trim())} />
        </div>
      ))}
    </>
  );
}

/** Where a form's submission went. An agent takes its result from the JSON-LD there. */
export function Destination({ call }: { call: Call }): JSX.Element {
  const { events, underWay, since } = useSession().activity;
  const destination = destinationOf(call, events.value);
  const awaited = !destination && destinationOf(call, underWay.value);
  if (awaited) {
    return (
      <p>
        The form was submitted, and is taking {destinationLabel(awaited, call)} to{' '}
        <code>
          <PageText text={awaited.address} />
        </code>
        . The server has not answered yet.
      </p>
    );
  }
  if (!destination) {
    const wasWatched = call.time >= since.value;
    return (
      <p>
        The form was submitted, and the caller received null.{' '}
        {wasWatched ? 'No navigation has followed.' : 'No panel was open to see where it went.'}
      </p>
    );
  }
  return (
    <>
      <p>
        The form navigated {destinationLabel(destination, call)} to{' '}
        <code>
          <PageText text={destination.address} />
        </code>
      </p>
      {isErrorStatus(destination.httpStatus) && (
        <Notice tone="danger" title={`The server answered with status ${destination.httpStatus}.`} />
      )}
      <UntrustedFrame when={call.untrusted}>
        <JsonLd blocks={destination.jsonLd} />
      </UntrustedFrame>
    </>
  );
}
