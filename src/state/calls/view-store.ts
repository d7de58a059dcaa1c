import { batch, computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { type Verdict, verdictOf } from '../../core/model/call.ts';
import { type TimelineEntry, textsOf } from '../../core/model/timeline.ts';
import { matcherFor } from '../../core/text/filter.ts';
import { perSession, type Session } from '../session/session.ts';

export type StatusFilter = 'all' | 'calls' | Verdict | 'tools';

/** What the Calls view is showing. */
export interface CallsViewStore {
  text: Signal<string>;
  status: Signal<StatusFilter>;
  shown: ReadonlySignal<readonly TimelineEntry[]>;
  selectedId: Signal<string | undefined>;
  isOpen: Signal<boolean>;
  includeSecrets: Signal<boolean>;
  /** Selects an entry and, in a narrow panel, shows it in place of the list. */
  open(id: string): void;
}

function hasStatus(entry: TimelineEntry, status: StatusFilter): boolean {
  if (status === 'all') return true;
  if (entry.type !== 'call') return status === 'tools' || (status === 'failed' && entry.type === 'rejection');
  return status === 'calls' || status === verdictOf(entry);
}

function createCallsViewStore({ timeline }: Session): CallsViewStore {
  const text = signal('');
  const status = signal<StatusFilter>('all');
  const selectedId = signal<string | undefined>(undefined);
  const isOpen = signal(false);
  // Entries never change, so each is searched once per filter, however many more arrive.
  const hasText = computed(() => {
    const matches = matcherFor(text.value);
    const known = new WeakMap<TimelineEntry, boolean>();
    return (entry: TimelineEntry): boolean => {
      const found = known.get(entry) ?? matches(textsOf(entry));
      known.set(entry, found);
      return found;
    };
  });
  const shown = computed(() => {
    const entries = timeline.entries.value.filter((entry) => hasStatus(entry, status.value));
    return text.value ? entries.filter(hasText.value) : entries;
  });
  return {
    text,
    status,
    shown,
    selectedId,
    isOpen,
    includeSecrets: signal(false),
    open(id) {
      batch(() => {
        selectedId.value = id;
        isOpen.value = true;
      });
    },
  };
}

export const callsViewStore = perSession(createCallsViewStore);
