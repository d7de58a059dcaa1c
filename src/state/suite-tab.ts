import { type ReadonlySignal, signal } from '@preact/signals';
import { browser } from '../extension/browser.ts';
import { watchNavigations } from '../extension/navigations.ts';
import type { Session } from './session.ts';
import { waitFor } from './wait-for.ts';

const LOAD_TIME = 30_000;

/** The documents that have begun to navigate away. A call sent to one could be lost with it. */
export function watchLeaving(
  { tabId, frames }: Session,
  lifetime: AbortSignal,
): ReadonlySignal<ReadonlySet<string>> {
  const leaving = signal<ReadonlySet<string>>(new Set());
  const documentsUnder = (frameId: number): string[] =>
    frames.all
      .peek()
      .flatMap((frame) => (frameId === 0 || frame.frameId === frameId ? frame.documentId : []));
  const stay = (documentIds: string[]): void => {
    leaving.value = leaving.peek().difference(new Set(documentIds));
  };

  watchNavigations(
    tabId,
    {
      onBegun(frameId) {
        leaving.value = leaving.peek().union(new Set(documentsUnder(frameId)));
      },
      onCalledOff: (frameId) => stay(documentsUnder(frameId)),
      onArrived: (documentId) => stay([documentId]),
    },
    lifetime,
  );
  return leaving;
}

export async function addressOf({ tabId }: Session): Promise<string> {
  return (await browser.tabs.get(tabId)).url ?? '';
}

/** The top page's origin once it has answered, other than the document `old`. */
export function connectedSite(
  { frames }: Session,
  abort: AbortSignal,
  old?: string,
): Promise<string | undefined> {
  const read = (): string | undefined => {
    const top = frames.top.value;
    return top && top.documentId !== old && top.access !== 'connecting' ? top.origin : undefined;
  };
  return waitFor(read, AbortSignal.any([abort, AbortSignal.timeout(LOAD_TIME)]));
}

/** Gives the tab a new document, at `address` or where it is. False if none came. */
export async function loadAfresh(session: Session, abort: AbortSignal, address?: string): Promise<boolean> {
  const { tabId, frames } = session;
  const old = frames.top.peek()?.documentId;
  const current = await addressOf(session);
  const url = address ?? current;
  if (url !== current) await browser.tabs.update(tabId, { url });
  // Going to another fragment keeps the document.
  if (url === current || (url.includes('#') && url.split('#')[0] === current.split('#')[0])) {
    await browser.tabs.reload(tabId);
  }
  return (await connectedSite(session, abort, old)) !== undefined;
}
