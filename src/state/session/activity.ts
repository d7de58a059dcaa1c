import { computed, effect, type ReadonlySignal, signal } from '@preact/signals';
import {
  type Activity,
  destinationOf,
  type Navigation,
  type NetworkRequest,
} from '../../core/model/activity.ts';
import type { Call } from '../../core/model/call.ts';
import { LIMITS } from '../../core/model/limits.ts';
import type { DestinationReader, Tab } from '../../protocol/tab.ts';

export interface ActivityLog {
  /** Oldest first. */
  events: ReadonlySignal<readonly Activity[]>;
  /** The navigations that still wait for their server. */
  underWay: ReadonlySignal<readonly Navigation[]>;
  /** The record is whole from this time on. */
  since: ReadonlySignal<number>;
  clear(): void;
  amend(id: string, facts: Partial<NetworkRequest>): void;
  /** Adds what another panel recorded before this one opened. */
  adopt(events: readonly Activity[], since: number): void;
}

/** What a tab requested and where it went, for as long as the session lasts. */
export function recordActivity(
  tab: Tab,
  calls: ReadonlySignal<readonly Call[]>,
  lifetime: AbortSignal,
): ActivityLog {
  const log = new Map<string, Activity>();
  const edits = signal(0);
  const since = signal(Date.now());
  const underWay = signal<readonly Navigation[]>([]);
  const lastNavigations = signal<readonly { navigation: Navigation; read: DestinationReader }[]>([]);

  function put(event: Activity): void {
    log.set(event.id, event);
    const oldest = log.size > LIMITS.activity && log.values().next().value;
    if (oldest) {
      log.delete(oldest.id);
      since.value = oldest.time + 1;
    }
    edits.value = edits.peek() + 1;
  }

  function onNavigation(navigation: Navigation, read: DestinationReader): void {
    put(navigation);
    lastNavigations.value = [...lastNavigations.peek().slice(-20), { navigation, read }];
  }
  function onUnderWay(navigations: Navigation[]): void {
    underWay.value = navigations;
  }
  tab.watchActivity({ onRequest: put, onNavigation, onUnderWay }, lifetime);

  // Either the navigation or the end of its call may come first.
  const requested = new WeakSet<Navigation>();
  const stop = effect(() => {
    const unread = lastNavigations.value.filter(({ navigation }) => !requested.has(navigation));
    const submissions =
      unread.length > 0 ? calls.value.filter(({ outcome }) => outcome.status === 'navigated') : [];
    for (const { navigation, read } of unread) {
      if (!submissions.some((call) => destinationOf(call, [navigation]))) continue;
      requested.add(navigation);
      void read().then((found) => put({ ...navigation, ...found }));
    }
  });
  lifetime.addEventListener('abort', stop);

  return {
    events: computed(() => (edits.value > 0 ? [...log.values()].sort((a, b) => a.time - b.time) : [])),
    underWay,
    since,
    clear() {
      // What a call that is still going has caused so far is still of use.
      const start = Math.min(Date.now(), calls.peek()[0]?.time ?? Number.POSITIVE_INFINITY);
      for (const { id, time } of log.values()) if (time < start - 1) log.delete(id);
      since.value = Math.max(since.peek(), start);
      edits.value = edits.peek() + 1;
    },
    amend(id, facts) {
      const request = log.get(id);
      if (request?.type === 'request') put({ ...request, ...facts });
    },
    adopt(events, start) {
      const own = [...log.values()];
      log.clear();
      since.value = Math.min(start, since.peek());
      for (const event of [...events, ...own]) put(event);
    },
  };
}
