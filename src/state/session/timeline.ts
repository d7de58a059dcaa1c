import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { BoundedLog } from '../../core/model/bounded-log.ts';
import { type Call, isPending, verdictOf } from '../../core/model/call.ts';
import { LIMITS } from '../../core/model/limits.ts';
import type { TimelineEntry } from '../../core/model/timeline.ts';
import { toolKey } from '../../core/model/tool.ts';
import { setRecent } from '../../core/util/recent.ts';

export interface CallCounts {
  calls: number;
  failures: number;
}

/** What a timeline lacks, for another panel that takes over its entries. */
export interface Losses {
  byPanel: number;
  /** What each document had dropped before a panel first heard from it. */
  byDocument: [documentId: string, count: number][];
}

export interface Timeline {
  /** Oldest first. */
  entries: ReadonlySignal<readonly TimelineEntry[]>;
  calls: ReadonlySignal<readonly Call[]>;
  /** By tool key. */
  counts: ReadonlySignal<ReadonlyMap<string, CallCounts>>;
  /** How many older entries were dropped to stay within the limits. */
  dropped: ReadonlySignal<number>;
  keepAcrossNavigation: Signal<boolean>;
  /** The latest secrets that calls were recorded with. They outlast `clear`, since a later call may echo one. */
  readonly rememberedSecrets: string[];
  rememberSecrets(secrets: readonly string[]): void;
  get(id: string): TimelineEntry | undefined;
  put(entries: readonly TimelineEntry[]): void;
  /** The lowest count stands: what a document drops later, a panel has already received. */
  noteDroppedByDocument(documentId: string, count: number): void;
  losses(): Losses;
  /** Takes what another panel holds and this one does not. */
  adopt(entries: readonly TimelineEntry[], losses: Losses): void;
  /** Calls that are still going stay. */
  clear(): void;
}

const byTime = (a: TimelineEntry, b: TimelineEntry): number => a.time - b.time;

function countByTool(calls: readonly Call[]): Map<string, CallCounts> {
  const counts = new Map<string, CallCounts>();
  for (const call of calls) {
    const verdict = verdictOf(call);
    if (verdict === 'refused') continue;
    const key = toolKey(call.frame, call.toolName);
    const count = counts.get(key) ?? { calls: 0, failures: 0 };
    count.calls++;
    if (verdict === 'failed') count.failures++;
    counts.set(key, count);
  }
  return counts;
}

/** The logs of a tab's documents, merged. */
export function createTimeline(): Timeline {
  const log = new BoundedLog<TimelineEntry>(LIMITS.panelLog);
  const droppedByDocument = new Map<string, number>();
  let droppedByDocuments = 0;
  const dropped = signal(0);
  // Two counters, so that a change to the tools does not recount the calls.
  const entryEdits = signal(0);
  const callEdits = signal(0);

  const secrets = new Map<string, true>();

  function rememberSecrets(values: readonly string[]): void {
    for (const value of values) setRecent(secrets, value, true, LIMITS.rememberedSecrets);
  }

  function edited(touchesCalls: boolean): void {
    entryEdits.value = entryEdits.peek() + 1;
    if (touchesCalls) callEdits.value = callEdits.peek() + 1;
    countDropped();
  }

  function countDropped(): void {
    dropped.value = log.dropped + droppedByDocuments;
  }

  function noteDroppedByDocument(documentId: string, count: number): void {
    const known = droppedByDocument.get(documentId);
    if (known !== undefined && known <= count) return;
    droppedByDocument.set(documentId, count);
    droppedByDocuments += count - (known ?? 0);
    countDropped();
  }

  function put(entries: readonly TimelineEntry[]): void {
    if (entries.length === 0) return;
    const droppedBefore = log.dropped;
    for (const entry of entries) {
      log.put(entry);
      if (entry.type === 'call') rememberSecrets(entry.secrets ?? []);
    }
    edited(log.dropped > droppedBefore || entries.some(({ type }) => type === 'call'));
  }

  const after = (edits: ReadonlySignal<number>): TimelineEntry[] => (edits.value > 0 ? log.values() : []);
  const calls = computed(() =>
    after(callEdits)
      .filter((entry) => entry.type === 'call')
      .sort(byTime),
  );

  return {
    entries: computed(() => after(entryEdits).sort(byTime)),
    calls,
    counts: computed(() => countByTool(calls.value)),
    dropped,
    keepAcrossNavigation: signal(true),
    get rememberedSecrets() {
      return [...secrets.keys()];
    },
    rememberSecrets,
    get: (id) => log.get(id),
    put,
    noteDroppedByDocument,
    losses: () => ({ byPanel: log.dropped, byDocument: [...droppedByDocument] }),
    adopt(entries, { byPanel, byDocument }) {
      put(entries.filter(({ id }) => !log.get(id)));
      for (const [documentId, count] of byDocument) noteDroppedByDocument(documentId, count);
      log.dropped = Math.max(log.dropped, byPanel);
      countDropped();
    },
    clear() {
      log.clear((entry) => entry.type === 'call' && isPending(entry));
      for (const documentId of droppedByDocument.keys()) noteDroppedByDocument(documentId, 0);
      edited(true);
    },
  };
}
