import { bareAddress, type Navigation } from '../core/model/activity.ts';
import { LIMITS } from '../core/model/limits.ts';
import type { ActivityEvents } from '../protocol/tab.ts';
import { browser } from './browser.ts';
import { subscribe } from './events.ts';

/** Ends the address of each of our own requests for a source. A fragment reaches neither the server nor the cache. */
export const OWN_REQUEST_MARK = '#webmcp-inspector';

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
export function watchActivity(tabId: number, events: ActivityEvents, signal: AbortSignal): void {
  /** When each frame's or new tab's pending navigation began. */
  const startTimes = new Map<string, number>();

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
  subscribe(signal, browser.webRequest.onBeforeRequest, onRequest, { urls: ['<all_urls>'], tabId });

  const { onBeforeNavigate, onCreatedNavigationTarget, onCommitted } = browser.webNavigation;
  subscribe(signal, onBeforeNavigate, (event) => {
    if (event.tabId === tabId) startTimes.set(`${tabId} ${event.frameId}`, event.timeStamp);
  });
  subscribe(signal, onCreatedNavigationTarget, (event) => {
    if (event.sourceTabId === tabId) startTimes.set(`${event.tabId} 0`, event.timeStamp);
  });
  subscribe(signal, onCommitted, (event) => {
    const frameKey = `${event.tabId} ${event.frameId}`;
    const time = startTimes.get(frameKey);
    startTimes.delete(frameKey);
    if (time === undefined || event.documentLifecycle !== 'active') return;
    const frameId = event.tabId === tabId ? event.frameId : undefined;
    events.onNavigation(
      { type: 'navigation', id: event.documentId, time, address: bareAddress(event.url), frameId },
      () => readDestination(event.tabId, event.documentId),
    );
  });
}
