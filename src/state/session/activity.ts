import { computed, effect, type ReadonlySignal, signal } from '@preact/signals';
import { type Activity, bareAddress, destinationOf, type Navigation } from '../../core/model/activity.ts';
import type { Call } from '../../core/model/call.ts';
import { LIMITS } from '../../core/model/limits.ts';
import { browser } from '../../extension/browser.ts';
import { subscribe } from '../../extension/events.ts';

export interface ActivityLog {
  /** Oldest first. */
  events: ReadonlySignal<readonly Activity[]>;
  /** The record is whole from this time on. */
  since: ReadonlySignal<number>;
  clear(): void;
  /** Adds what another panel recorded before this one opened. */
  adopt(events: readonly Activity[], since: number): void;
}

async function readDestination(
  tabId: number,
  documentId: string,
): Promise<Pick<Navigation, 'jsonLd' | 'httpStatus'>> {
  const injection = browser.scripting.executeScript({
    target: { tabId, documentIds: [documentId] },
    args: [LIMITS.schemaSize],
    func: (size: number) => ({
      jsonLd: [...document.querySelectorAll('script[type="application/ld+json"]')]
        .slice(0, 20)
        .map((script) => script.textContent.slice(0, size)),
      httpStatus: (performance.getEntriesByType('navigation') as PerformanceNavigationTiming[])[0]
        ?.responseStatus,
    }),
  });
  const [page] = await injection.catch(() => []);
  return page?.result ?? { jsonLd: null };
}

/** A tab's requests and navigations. The listeners belong to this panel, and end with it. */
export function recordActivity(
  tabId: number,
  calls: ReadonlySignal<readonly Call[]>,
  lifetime: AbortSignal,
): ActivityLog {
  const log = new Map<string, Activity>();
  const edits = signal(0);
  const since = signal(Date.now());
  /** When each frame's or new tab's pending navigation began. */
  const beginnings = new Map<string, number>();
  const lastNavigations = signal<readonly { navigation: Navigation; tabId: number }[]>([]);

  function put(event: Activity): void {
    log.set(event.id, event);
    const oldest = log.size > LIMITS.activity && log.values().next().value;
    if (oldest) {
      log.delete(oldest.id);
      since.value = oldest.time + 1;
    }
    edits.value = edits.peek() + 1;
  }

  const onRequest = ({
    requestId,
    timeStamp,
    method,
    url,
  }: chrome.webRequest.OnBeforeRequestDetails): undefined => {
    put({
      type: 'request',
      id: `${requestId} ${timeStamp}`,
      time: timeStamp,
      method,
      address: bareAddress(url),
    });
  };
  subscribe(lifetime, browser.webRequest.onBeforeRequest, onRequest, { urls: ['<all_urls>'], tabId });

  const { onBeforeNavigate, onCreatedNavigationTarget, onCommitted } = browser.webNavigation;
  subscribe(lifetime, onBeforeNavigate, (event) => {
    if (event.tabId === tabId) beginnings.set(`${tabId} ${event.frameId}`, event.timeStamp);
  });
  subscribe(lifetime, onCreatedNavigationTarget, (event) => {
    if (event.sourceTabId === tabId) beginnings.set(`${event.tabId} 0`, event.timeStamp);
  });
  subscribe(lifetime, onCommitted, (event) => {
    const frameKey = `${event.tabId} ${event.frameId}`;
    const time = beginnings.get(frameKey);
    beginnings.delete(frameKey);
    if (time === undefined || event.documentLifecycle !== 'active') return;
    const frameId = event.tabId === tabId ? event.frameId : undefined;
    const navigation: Navigation = {
      type: 'navigation',
      id: event.documentId,
      time,
      address: bareAddress(event.url),
      frameId,
    };
    put(navigation);
    lastNavigations.value = [...lastNavigations.peek().slice(-20), { navigation, tabId: event.tabId }];
  });

  // Either the navigation or the end of its call may come first.
  const requested = new WeakSet<Navigation>();
  const stop = effect(() => {
    const unread = lastNavigations.value.filter(({ navigation }) => !requested.has(navigation));
    const submissions =
      unread.length > 0 ? calls.value.filter(({ outcome }) => outcome.status === 'navigated') : [];
    for (const { navigation, tabId: where } of unread) {
      if (!submissions.some((call) => destinationOf(call, [navigation]))) continue;
      requested.add(navigation);
      void readDestination(where, navigation.id).then((found) => put({ ...navigation, ...found }));
    }
  });
  lifetime.addEventListener('abort', stop);

  return {
    events: computed(() => (edits.value > 0 ? [...log.values()].sort((a, b) => a.time - b.time) : [])),
    since,
    clear() {
      // What a call that is still going has caused so far is still of use.
      const start = Math.min(Date.now(), calls.peek()[0]?.time ?? Number.POSITIVE_INFINITY);
      for (const { id, time } of log.values()) if (time < start - 1) log.delete(id);
      since.value = Math.max(since.peek(), start);
      edits.value = edits.peek() + 1;
    },
    adopt(events, start) {
      const own = [...log.values()];
      log.clear();
      since.value = Math.min(start, since.peek());
      for (const event of [...events, ...own]) put(event);
    },
  };
}
