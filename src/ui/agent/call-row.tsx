import { Ruler } from 'lucide-preact';
import type { JSX } from 'preact';
import type { CallEntry } from '../../core/agent/transcript.ts';
import { isOverBudget } from '../../core/model/budgets.ts';
import { reportedFailure } from '../../core/model/call.ts';
import { takeCodePoints } from '../../core/text/code-points.ts';
import { Badge } from '../parts/notice.tsx';
import { PageText } from '../parts/page-text.tsx';
import { CallResult } from '../result/call-result.tsx';
import { JsonText } from '../result/json-text.tsx';
import { UntrustedFrame } from '../result/result-text.tsx';
import { STATUSES, statusBadge } from '../result/status.ts';
import { UNTRUSTED_BADGE } from '../tools/tool-badges.tsx';
import { Expandable, type RowPosition } from './expandable.tsx';

const preview = (text: string): JSX.Element => <PageText text={takeCodePoints(text, 200)} />;

function Summary({ entry: { name, input, tool, call, reply } }: { entry: CallEntry }): JSX.Element {
  const isCut = call?.outcome.status === 'returned' && isOverBudget('result', call.outcome.length);
  return (
    <>
      <code class="call-name truncate">{preview(tool?.name ?? name)}</code>{' '}
      <code class="grow truncate">{preview(JSON.stringify(input))}</code>{' '}
      <span class="row compact call-flags">
        {call?.untrusted && <Badge {...UNTRUSTED_BADGE} />}{' '}
        {isCut && (
          <Badge tone="danger" icon={Ruler} label="over budget" hint="Over budget: cut for the model" />
        )}
      </span>{' '}
      <Badge {...(call ? statusBadge(call) : reply ? STATUSES.refused : STATUSES.waiting)} />
    </>
  );
}

/** What the person should know without opening the row. */
function remarkOn({ call, reply }: CallEntry): string | undefined {
  if (!call) return reply?.text;
  const { outcome, thrown } = call;
  if (thrown) return `The tool threw ${thrown.message}`;
  if (outcome.status === 'waiting') return 'The form is filled in. Check it on the page and submit it there.';
  if (outcome.status === 'failed') return outcome.error;
  return reply?.isError ? reply.text : reportedFailure(outcome);
}

function Detail({ entry: { input, call, reply } }: { entry: CallEntry }): JSX.Element {
  return (
    <>
      <h3 class="row section-heading">Payload</h3>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
      <section class="sent" aria-label="Payload" tabIndex={0}>
        <JsonText value={input} />
      </section>
      {call && <CallResult call={call} />}
      {reply && (
        <>
          <h3 class="row section-heading">Reply to the model</h3>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
          <section class="sent" aria-label="Reply to the model" tabIndex={0}>
            <pre>
              <PageText text={reply.text} />
            </pre>
          </section>
        </>
      )}
    </>
  );
}

export function CallRow({ entry, ...position }: { entry: CallEntry } & RowPosition): JSX.Element {
  const { name, tool, call } = entry;
  const remark = remarkOn(entry);
  return (
    <div class="agent-call">
      <Expandable {...position} summary={<Summary entry={entry} />}>
        {() => <Detail entry={entry} />}
      </Expandable>
      {tool && tool.name !== name && (
        <p class="remark muted">
          The model knows it as <code>{name}</code> · {preview(tool.frame.label)}
        </p>
      )}
      {remark && position.expanded.value !== position.index && (
        <div class="remark">
          <UntrustedFrame when={call?.untrusted === true}>{preview(remark)}</UntrustedFrame>
        </div>
      )}
    </div>
  );
}
