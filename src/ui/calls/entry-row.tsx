import { CircleX, ListPlus, Ruler } from 'lucide-preact';
import type { JSX } from 'preact';
import { isOverBudget } from '../../core/model/budgets.ts';
import type { Call, Caller } from '../../core/model/call.ts';
import type { TimelineEntry, ToolChange } from '../../core/model/timeline.ts';
import { takeCodePoints } from '../../core/text/code-points.ts';
import { formatDuration, formatTime, plural } from '../../core/text/format.ts';
import { isShort } from '../parts/layout.ts';
import { Badge, type BadgeProps } from '../parts/notice.tsx';
import { PageText } from '../parts/page-text.tsx';
import { statusBadge } from '../result/status.ts';
import { UNTRUSTED_BADGE } from '../tools/tool-badges.tsx';

export const CALLERS: Record<Caller, string> = {
  inspector: 'you',
  suite: 'a suite',
  agent: 'the Agent view',
  probe: 'a probe',
  page: 'the page',
  external: 'an agent or another frame',
};

const preview = (text: string): JSX.Element => <PageText text={takeCodePoints(text, 100)} />;

/** `Registered a, b; removed 12 tools`. */
export function describeChange({ added, changed, removed }: ToolChange): string {
  const groups = { registered: added, changed: changed.map(({ name }) => name), removed };
  const text = Object.entries(groups)
    .filter(([, names]) => names.length > 0)
    .map(([verb, names]) => `${verb} ${names.length > 2 ? plural(names.length, 'tool') : names.join(', ')}`)
    .join('; ');
  return text.charAt(0).toUpperCase() + text.slice(1);
}

function flagsOf({ untrusted, outcome }: Call): BadgeProps[] {
  const flags = untrusted ? [UNTRUSTED_BADGE] : [];
  if (outcome.status === 'returned' && isOverBudget('result', outcome.length)) {
    flags.push({ tone: 'danger', icon: Ruler, label: 'over budget' });
  }
  return flags;
}

function CallCells({ call }: { call: Call }): JSX.Element {
  const { duration } = call;
  return (
    <>
      <span class="entry-name mono truncate">{preview(call.toolName)}</span>{' '}
      <span class="entry-badges">
        {flagsOf(call).map((flag) => (
          <span key={flag.label} class="entry-badges compact">
            <Badge {...flag} />{' '}
          </span>
        ))}
        <Badge {...statusBadge(call)} />
      </span>{' '}
      <span class="entry-note muted truncate">
        by {CALLERS[call.caller]}{' '}
        {call.input === undefined ? '(input not seen)' : <code>{preview(call.input)}</code>}
      </span>{' '}
      <span class="entry-time meter">{duration === undefined ? '' : formatDuration(duration)}</span>
    </>
  );
}

export function EntryRow({ entry }: { entry: TimelineEntry }): JSX.Element {
  const layout = `entry-row ${isShort.value ? 'compact' : ''}`;
  if (entry.type === 'call') {
    return (
      <div class={layout}>
        <CallCells call={entry} />
      </div>
    );
  }
  const isRejection = entry.type === 'rejection';
  return (
    <div class={`${layout} change`}>
      <span class="entry-name truncate">
        {preview(isRejection ? `Could not register ${entry.toolName}` : describeChange(entry))}
      </span>{' '}
      <span class="entry-badges">
        {isRejection ? (
          <Badge tone="danger" icon={CircleX} label="Rejected" />
        ) : (
          <Badge tone="neutral" icon={ListPlus} label="Tools" />
        )}
      </span>{' '}
      <span class="entry-note muted truncate">{preview(isRejection ? entry.error : entry.frame.label)}</span>{' '}
      <span class="entry-time meter">{formatTime(entry.time)}</span>
    </div>
  );
}
