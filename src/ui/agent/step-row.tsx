import type { JSX } from 'preact';
import { type SentRequest, wholeBody } from '../../core/agent/request-log.ts';
import type { StepEntry, Usage } from '../../core/agent/transcript.ts';
import { formatCount } from '../../core/text/format.ts';
import { Fold } from '../parts/fold.tsx';
import { PageText } from '../parts/page-text.tsx';
import { JsonText } from '../result/json-text.tsx';
import { Expandable, type RowPosition } from './expandable.tsx';
import { Explained } from './explained.tsx';

export function TokenUse({ usage }: { usage: Usage }): JSX.Element {
  return (
    <span class="meter" title="Tokens, as the provider counts them">
      {`${formatCount(usage.input)} in · ${formatCount(usage.output)} out`}
    </span>
  );
}

function Request({ request }: { request?: SentRequest }): JSX.Element {
  if (!request) return <p class="muted">Nothing has been sent.</p>;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
    <section class="sent" aria-label="Request" tabIndex={0}>
      <p class="mono muted">POST {request.url}</p>
      <JsonText value={wholeBody(request)} />
    </section>
  );
}

export function StepRow({ entry, ...position }: { entry: StepEntry } & RowPosition): JSX.Element {
  const { text, reasoning, request, usage, warnings } = entry;
  const summary = (
    <>
      <span class="grow">Request</span> {usage && <TokenUse usage={usage} />}
    </>
  );
  return (
    <div class="step">
      <Expandable {...position} summary={summary}>
        {() => <Request request={request} />}
      </Expandable>
      {warnings?.map((warning) => (
        <Explained tone="warning" {...warning} />
      ))}
      {reasoning && (
        <Fold class="reasoning muted" summary="Reasoning">
          {() => (
            <p class="said">
              <PageText text={reasoning} />
            </p>
          )}
        </Fold>
      )}
      {text.trim() && (
        <p class="said">
          <PageText text={text.trim()} />
        </p>
      )}
    </div>
  );
}
