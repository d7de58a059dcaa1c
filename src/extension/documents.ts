import { describeError } from '../core/text/format.ts';
import { coalesce } from '../core/util/coalesce.ts';
import { TOOLS_ANNOUNCEMENT } from '../protocol/port.ts';
import type { DocumentEvents } from '../protocol/tab.ts';
import { subscribe } from './events.ts';
import { countToolsByDocument } from './inject.ts';

export function watchDocuments(
  tabId: number,
  events: DocumentEvents,
  signal: AbortSignal,
): () => Promise<void> {
  const listFrames = coalesce(async () => {
    try {
      const frames = (await chrome.webNavigation.getAllFrames({ tabId })) ?? [];
      if (!signal.aborted) events.onListed(frames.filter((frame) => frame.documentLifecycle === 'active'));
    } catch (error) {
      events.onFailure(describeError(error));
    }
  });

  const onNavigation = (details: { tabId: number }): void => {
    if (details.tabId === tabId) void listFrames();
  };
  const { onCommitted, onDOMContentLoaded, onErrorOccurred } = chrome.webNavigation;
  subscribe(signal, onCommitted, onNavigation);
  subscribe(signal, onDOMContentLoaded, onNavigation);
  subscribe(signal, onErrorOccurred, onNavigation);

  subscribe(
    signal,
    chrome.runtime.onMessage,
    (message, { tab, documentId, frameId, url, documentLifecycle }) => {
      if (message !== TOOLS_ANNOUNCEMENT || tab?.id !== tabId || !documentId || frameId === undefined) return;
      // A document also announces itself as it leaves, so only what the browser does not list is taken on its word.
      // A blob: frame that was scripted while still blank keeps that address as a sender.
      const mayBeUnlisted = frameId !== 0 && /^(blob:|about:blank$)/.test(url ?? '');
      if (!mayBeUnlisted) void listFrames();
      else if (documentLifecycle === 'active') events.onFound({ documentId, frameId });
    },
  );

  // Blob frames that announced their tools before this panel opened.
  const findUnlisted = async (): Promise<void> => {
    await listFrames();
    const documents = await countToolsByDocument(tabId).catch(() => []);
    if (!signal.aborted)
      documents.filter(({ frameId, result }) => frameId !== 0 && result).forEach(events.onFound);
  };
  void findUnlisted();
  return listFrames;
}
