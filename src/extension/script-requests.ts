import { LIMITS } from '../core/model/limits.ts';
import { setRecent } from '../core/util/recent.ts';
import { subscribe } from './events.ts';

/** The scripts that a tab's documents request while a panel is open. A page's own record ends at 250 requests. */
export function createScriptRequests(tabId: number): {
  watch(signal: AbortSignal): void;
  of(documentId: string): string[];
} {
  const requests = new Map<string, { documentId?: string; url: string }>();
  const onRequest = ({ documentId, url }: chrome.webRequest.OnBeforeRequestDetails): undefined => {
    setRecent(requests, `${documentId} ${url}`, { documentId, url }, LIMITS.source.scripts);
  };
  const filter: chrome.webRequest.RequestFilter = { urls: ['<all_urls>'], types: ['script'], tabId };
  return {
    watch: (signal) => subscribe(signal, chrome.webRequest.onBeforeRequest, onRequest, filter),
    of: (id) => [...requests.values()].filter(({ documentId }) => documentId === id).map(({ url }) => url),
  };
}
