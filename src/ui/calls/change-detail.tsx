import type { ComponentChildren, JSX } from 'preact';
import { originLabel } from '../../core/model/frame-label.ts';
import { explainRejection } from '../../core/model/rejections.ts';
import { type Rejection, readableDefinition, type ToolChange } from '../../core/model/timeline.ts';
import { formatTime, plural } from '../../core/text/format.ts';
import { Fold } from '../parts/fold.tsx';
import { LongText } from '../parts/long-text.tsx';
import { Notice } from '../parts/notice.tsx';
import { PageText } from '../parts/page-text.tsx';
import { StackTrace } from '../parts/stack-trace.tsx';
import { TextDiff } from '../parts/text-diff.tsx';

function Names({ verb, names }: { verb: string; names: string[] }): JSX.Element | null {
  if (names.length === 0) return null;
  return (
    <div>
      <h3>
        {verb} {plural(names.length, 'tool')}
      </h3>
      <pre>
        <LongText text={names.join('\n')} />
      </pre>
    </div>
  );
}

function Changes({ change }: { change: ToolChange }): JSX.Element {
  return (
    <>
      <Names verb="Registered" names={change.added} />
      <Names verb="Removed" names={change.removed} />
      {change.changed.map(({ name, before, after }, index) => (
        <Fold key={name} open={index < 3} summary={<PageText text={`Changed ${name}`} />}>
          {() => (
            <TextDiff
              before={readableDefinition(before)}
              after={readableDefinition(after)}
              legend="− before, + after"
            />
          )}
        </Fold>
      ))}
    </>
  );
}

export function ChangeDetail({
  entry,
  back,
}: {
  entry: ToolChange | Rejection;
  back: ComponentChildren;
}): JSX.Element {
  const { frame, time } = entry;
  return (
    <>
      <div class="toolbar detail-header">
        {back}
        <h2>{entry.type === 'tools' ? 'The tools changed' : 'A registration was rejected'}</h2>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
      <div class="pane stack" tabIndex={0}>
        <p class="muted">
          At {formatTime(time)} · <PageText text={`${frame.label} · ${originLabel(frame.origin)}`} />
        </p>
        {entry.type === 'tools' ? (
          <Changes change={entry} />
        ) : (
          <Notice tone="danger" title="Rejected:">
            <code>
              <PageText text={entry.toolName} />
            </code>
            <pre>
              <PageText text={entry.error} />
            </pre>
            <p>{explainRejection(entry)}</p>
            <StackTrace stack={entry.stack} frame={entry.frame} />
          </Notice>
        )}
      </div>
    </>
  );
}
