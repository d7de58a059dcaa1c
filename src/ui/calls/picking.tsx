import { ListChecks, Square, SquareCheck } from 'lucide-preact';
import type { JSX } from 'preact';
import type { TimelineEntry } from '../../core/model/timeline.ts';
import { formatCount } from '../../core/text/format.ts';
import { isPickable, pickingOf } from '../../state/calls/picking.ts';
import { callsViewStore } from '../../state/calls/view-store.ts';
import { useSession } from '../context.ts';
import { SaveToSuite } from '../suites/save-to-suite.tsx';
import { EntryRow } from './entry-row.tsx';

const LABEL = 'Select calls for a suite';

export function PickButton(): JSX.Element {
  const { ids } = pickingOf(useSession());
  const toggle = (): void => {
    ids.value = ids.value ? undefined : new Set();
  };
  return (
    <button
      type="button"
      class="quiet pick-button"
      aria-label={LABEL}
      title={LABEL}
      aria-pressed={ids.value !== undefined}
      onClick={toggle}
    >
      <ListChecks aria-hidden />
      <span class="caption">Select</span>
    </button>
  );
}

export function PickBar({ picked }: { picked: ReadonlySet<string> }): JSX.Element {
  const session = useSession();
  const { ids } = pickingOf(session);
  const shown = callsViewStore(session).shown.value.filter(isPickable);
  const calls = session.timeline.calls.value.filter(({ id }) => picked.has(id));
  const hasAll = shown.length > 0 && shown.every(({ id }) => picked.has(id));
  const pickAll = (): void => {
    ids.value = hasAll ? new Set() : picked.union(new Set(shown.map(({ id }) => id)));
  };
  const finish = (): void => {
    ids.value = undefined;
    // This bar is about to be removed, which would lose the focus.
    requestAnimationFrame(() => document.querySelector<HTMLElement>('.pick-button')?.focus());
  };
  return (
    <div class="toolbar pick-bar">
      <span class="grow truncate" aria-live="polite">
        {formatCount(calls.length)} selected
      </span>
      <button type="button" class="quiet" onClick={pickAll}>
        {hasAll ? 'Select none' : 'Select all'}
      </button>
      <SaveToSuite calls={calls} onSaved={finish} />
    </div>
  );
}

export function PickableRow({ entry, isPicked }: { entry: TimelineEntry; isPicked: boolean }): JSX.Element {
  const Box = isPicked ? SquareCheck : Square;
  return (
    <div class="pickable">
      {isPickable(entry) && <Box aria-hidden />}
      <EntryRow entry={entry} />
    </div>
  );
}
