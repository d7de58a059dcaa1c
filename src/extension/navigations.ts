import type { NavigationEvents } from '../protocol/tab.ts';
import { subscribe } from './events.ts';

/** Follows the navigations of a tab's frames from their start to their end. */
export function watchNavigations(tabId: number, events: NavigationEvents, signal: AbortSignal): void {
  const { onBeforeNavigate, onCommitted, onErrorOccurred } = chrome.webNavigation;
  // A navigation that gives way to another is aborted too, and then the document is still going.
  const underWay = new Map<number, number>();

  subscribe(signal, onBeforeNavigate, ({ tabId: where, frameId }) => {
    if (where !== tabId) return;
    underWay.set(frameId, (underWay.get(frameId) ?? 0) + 1);
    events.onBegun(frameId);
  });
  subscribe(signal, onCommitted, ({ tabId: where, frameId, documentId }) => {
    if (where !== tabId) return;
    underWay.delete(frameId);
    events.onCommitted(documentId);
  });
  subscribe(signal, onErrorOccurred, ({ tabId: where, frameId, error }) => {
    if (where !== tabId) return;
    const others = (underWay.get(frameId) ?? 0) - 1;
    if (others > 0) underWay.set(frameId, others);
    else {
      underWay.delete(frameId);
      if (error === 'net::ERR_ABORTED' && !underWay.has(0)) events.onCancelled(frameId);
    }
  });
}
