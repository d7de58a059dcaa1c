import { bareAddress, type Navigation } from '../core/model/activity.ts';
import { LIMITS } from '../core/model/limits.ts';
import type { ActivityEvents } from '../protocol/tab.ts';
import { subscribe } from './events.ts';

/** Ends the address of each of our own requests for a source. A fragment reaches neither the server nor the cache. */
export const OWN_REQUEST_MARK = '#webmcp-inspector';

async function readDestination(
  tabId: number,
  documentId: string,
): Promise<Pick<Navigation, 'jsonLd' | 'httpStatus'>> {
  const injection = chrome.scripting.executeScript({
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
export function watchActivity(tabId: number, events: ActivityEvents, signal: AbortSignal): void {
  /** By frame or new tab. One that gives way to another fails after that has begun, so they are counted. */
  const pending = new Map<string, { latest: Navigation; count: number }>();

  const onRequest = ({
    requestId,
    timeStamp,
    method,
    url,
  }: chrome.webRequest.OnBeforeRequestDetails): undefined => {
    if (url.endsWith(OWN_REQUEST_MARK)) return;
    events.onRequest({
      type: 'request',
      id: `${requestId} ${timeStamp}`,
      time: timeStamp,
      method,
      address: bareAddress(url),
    });
  };
  subscribe(signal, chrome.webRequest.onBeforeRequest, onRequest, { urls: ['<all_urls>'], tabId });

  const tellUnderWay = (): void => events.onUnderWay([...pending.values()].map(({ latest }) => latest));

  function begin(
    key: string,
    { timeStamp, url }: { timeStamp: number; url: string },
    frameId?: number,
  ): void {
    const latest = {
      type: 'navigation',
      id: key,
      time: timeStamp,
      address: bareAddress(url),
      frameId,
    } as const;
    pending.set(key, { latest, count: (pending.get(key)?.count ?? 0) + 1 });
    tellUnderWay();
  }

  const { onBeforeNavigate, onCreatedNavigationTarget, onCommitted, onErrorOccurred } = chrome.webNavigation;
  subscribe(signal, onBeforeNavigate, (event) => {
    if (event.tabId === tabId) begin(`${tabId} ${event.frameId}`, event, event.frameId);
  });
  subscribe(signal, onCreatedNavigationTarget, (event) => {
    if (event.sourceTabId === tabId) begin(`${event.tabId} 0`, event);
  });
  subscribe(signal, onErrorOccurred, (event) => {
    const key = `${event.tabId} ${event.frameId}`;
    const begun = pending.get(key);
    if (!begun || --begun.count > 0) return;
    pending.delete(key);
    tellUnderWay();
  });
  subscribe(signal, onCommitted, (event) => {
    const key = `${event.tabId} ${event.frameId}`;
    const begun = pending.get(key);
    if (!begun) return;
    pending.delete(key);
    if (event.documentLifecycle === 'active') {
      events.onNavigation({ ...begun.latest, id: event.documentId, address: bareAddress(event.url) }, () =>
        readDestination(event.tabId, event.documentId),
      );
    }
    tellUnderWay();
  });
}
