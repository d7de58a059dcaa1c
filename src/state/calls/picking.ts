import { type Signal, signal } from '@preact/signals';
import { type Call, isPending } from '../../core/model/call.ts';
import type { TimelineEntry } from '../../core/model/timeline.ts';
import { perSession } from '../session/session.ts';

/** The calls that are being picked from the timeline, to become steps. */
export interface Picking {
  /** Undefined while the timeline is being browsed as usual. */
  ids: Signal<ReadonlySet<string> | undefined>;
  toggle(entry: TimelineEntry): void;
}

export function isPickable(entry: TimelineEntry): entry is Call {
  return entry.type === 'call' && !isPending(entry);
}

export const pickingOf = perSession((): Picking => {
  const ids = signal<ReadonlySet<string> | undefined>(undefined);
  return {
    ids,
    toggle(entry) {
      if (isPickable(entry)) ids.value = ids.value?.symmetricDifference(new Set([entry.id]));
    },
  };
});
