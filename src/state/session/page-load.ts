import { type ReadonlySignal, signal } from '@preact/signals';
import { browser } from '../../extension/browser.ts';
import { subscribe } from '../../extension/events.ts';
import { watchNavigations } from '../../extension/navigations.ts';
import type { Session } from './session.ts';
import { waitFor } from './wait-for.ts';

const LOAD_TIME = 30_000;
/** A page may never finish loading. */
const REST_TIME = 10_000;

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

/** Resolves once the tab has finished loading and the session knows its document, or at the limit. */
export async function tabAtRest({ tabId, frames }: Session, limit: AbortSignal): Promise<void> {
  const isLoaded = signal(false);
  subscribe(limit, browser.tabs.onUpdated, (id, { status }) => {
    if (id === tabId && status === 'complete') isLoaded.value = true;
  });
  if ((await browser.tabs.get(tabId)).status !== 'loading') isLoaded.value = true;
  await waitFor(() => isLoaded.value || undefined, limit);
  const shown = await browser.webNavigation.getFrame({ tabId, frameId: 0 });
  await waitFor(() => frames.top.value?.documentId === shown?.documentId || undefined, limit);
}

async function goTo(session: Session, url: string, abort: AbortSignal): Promise<boolean> {
  const old = session.frames.top.peek()?.documentId;
  await browser.tabs.update(session.tabId, { url });
  return (await connectedSite(session, abort, old)) !== undefined;
}

/** Gives the tab a new document, at `address` or where it is. False if none came. */
export async function loadAfresh(session: Session, abort: AbortSignal, address?: string): Promise<boolean> {
  // The last call may have begun a navigation, whose request must not be cut off.
  await tabAtRest(session, AbortSignal.any([abort, AbortSignal.timeout(REST_TIME)]));
  if (abort.aborted) return false;
  const current = await addressOf(session);
  const url = address ?? current;
  // Going to a fragment keeps the document, and a reload would send a form's POST again.
  const keepsDocument = url.includes('#') && url.split('#')[0] === current.split('#')[0];
  if (keepsDocument) await goTo(session, 'about:blank', session.lifetime);
  return goTo(session, url, abort);
}
