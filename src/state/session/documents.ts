import { describeError } from '../../core/text/format.ts';
import { coalesce } from '../../core/util/coalesce.ts';
import { browser } from '../../extension/browser.ts';
import { subscribe } from '../../extension/events.ts';
import { countToolsByDocument } from '../../extension/inject.ts';
import { TOOLS_ANNOUNCEMENT } from '../../protocol/port.ts';

export interface TabDocument {
  documentId: string;
  frameId: number;
  url?: string;
  /** The browser shows an error page here. */
  errorOccurred?: boolean;
}

interface DocumentEvents {
  /** The document is, or just was, live in the tab. May repeat. */
  onFound(document: TabDocument): void;
  /** All the documents that the browser lists for the tab, which leaves out blob: frames. */
  onListed(documents: TabDocument[]): void;
  onFailure(detail: string): void;
}

/** Finds a tab's documents as they come. Returns a function that looks again. */
export function watchDocuments(
  tabId: number,
  events: DocumentEvents,
  signal: AbortSignal,
): () => Promise<void> {
  const listFrames = coalesce(async () => {
    try {
      const frames = (await browser.webNavigation.getAllFrames({ tabId })) ?? [];
      if (!signal.aborted) events.onListed(frames.filter((frame) => frame.documentLifecycle === 'active'));
    } catch (error) {
      events.onFailure(describeError(error));
    }
  });

  const onNavigation = (details: { tabId: number }): void => {
    if (details.tabId === tabId) void listFrames();
  };
  const { onCommitted, onDOMContentLoaded, onErrorOccurred } = browser.webNavigation;
  subscribe(signal, onCommitted, onNavigation);
  subscribe(signal, onDOMContentLoaded, onNavigation);
  subscribe(signal, onErrorOccurred, onNavigation);

  subscribe(
    signal,
    browser.runtime.onMessage,
    (message, { tab, documentId, frameId, url, documentLifecycle }) => {
      if (message !== TOOLS_ANNOUNCEMENT || tab?.id !== tabId || !documentId || frameId === undefined) return;
      // A document also announces itself as it leaves, so only what the census cannot see is taken on its word.
      if (!url?.startsWith('blob:')) void listFrames();
      else if (documentLifecycle === 'active') events.onFound({ documentId, frameId, url });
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
