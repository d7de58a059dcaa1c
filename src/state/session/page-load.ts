import { type ReadonlySignal, signal } from '@preact/signals';
import type { Frame } from '../../core/model/frame.ts';
import { travelTo } from '../../webmcp/travel.ts';
import { awaitAnnouncedTools } from './announced-tools.ts';
import type { Session } from './session.ts';
import { waitFor, waitUntil, withTimeout } from './wait-for.ts';

const LOAD_TIMEOUT_MS = 30_000;
/** A page may never finish loading. */
const SETTLE_TIMEOUT_MS = 10_000;

/** The documents that have begun to navigate away. A call sent to one could be lost with it. */
export function watchLeavingDocuments(
  { tab, frames }: Session,
  lifetime: AbortSignal,
): ReadonlySignal<readonly string[]> {
  const leaving = signal<readonly string[]>([]);
  const documentsUnder = (frameId: number): string[] =>
    frames.all
      .peek()
      .flatMap((frame) => (frameId === 0 || frame.frameId === frameId ? frame.documentId : []));
  const stay = (documentIds: string[]): void => {
    leaving.value = leaving.peek().filter((id) => !documentIds.includes(id));
  };

  tab.watchNavigations(
    {
      onBegun(frameId) {
        leaving.value = [...new Set([...leaving.peek(), ...documentsUnder(frameId)])];
      },
      onCancelled: (frameId) => stay(documentsUnder(frameId)),
      onCommitted: (documentId) => stay([documentId]),
    },
    lifetime,
  );
  return leaving;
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
  return waitFor(read, withTimeout(abort, LOAD_TIMEOUT_MS));
}

/** Resolves once the tab has finished loading and the session knows its document, or at the limit. */
export async function tabLoaded({ tab, frames }: Session, limit: AbortSignal): Promise<void> {
  const shown = await tab.whenLoaded(limit);
  await waitUntil(() => frames.top.value?.documentId === shown, limit);
}

/** A lazy frame has no page until it is scrolled to, so it is not waited for. */
const isAboutToAnswer = ({ access, url }: Frame): boolean =>
  access === 'connecting' && url !== '' && url !== 'about:blank';

/**
 * Resolves once the session has the page's tools as they are now: every frame has answered, no more tools are
 * announced, and each list has been read again. Each of those gets `timeoutMs`, but for the page's own announcement.
 * False if a frame that was connected has stopped answering, so that what is listed may be out of date.
 */
export async function toolsReady(
  { frames }: Session,
  stop: AbortSignal,
  timeoutMs = SETTLE_TIMEOUT_MS,
): Promise<boolean> {
  const limit = withTimeout(stop, timeoutMs);
  const connected = (): Promise<unknown> => waitUntil(() => !frames.all.value.some(isAboutToAnswer), limit);
  await connected();
  await awaitAnnouncedTools(frames, stop);
  const isRead = signal(false);
  void frames.refresh().then(() => {
    isRead.value = true;
  });
  const hasAnswered = await waitUntil(() => isRead.value, withTimeout(stop, timeoutMs));
  // A frame may have arrived meanwhile.
  await connected();
  return hasAnswered;
}

async function goTo(session: Session, url: string, abort: AbortSignal): Promise<boolean> {
  const old = session.frames.top.peek()?.documentId;
  await session.tab.goTo(url);
  return (await connectedSite(session, abort, old)) !== undefined;
}

/** Gives the tab a new document, at `address` or where it is. False if none came. */
export async function loadAfresh(session: Session, abort: AbortSignal, address?: string): Promise<boolean> {
  // The last call may have begun a navigation, whose request must not be cut off.
  await tabLoaded(session, withTimeout(abort, SETTLE_TIMEOUT_MS));
  if (abort.aborted) return false;
  const current = await session.tab.address();
  const url = address ?? current;
  // Going to a fragment keeps the document, and a reload would send a form's POST again.
  const keepsDocument = url.includes('#') && url.split('#')[0] === current.split('#')[0];
  if (keepsDocument) await goTo(session, 'about:blank', session.lifetime);
  return goTo(session, url, abort);
}

/**
 * Takes the tab to a URL as a suite's goto step does: within the document where it can, unless `clientSide` is false.
 * Gives the origin that it ended on, or undefined if no page came.
 */
export async function travel(
  session: Session,
  url: string,
  clientSide: boolean | undefined,
  abort: AbortSignal,
): Promise<string | undefined> {
  const { tab, frames } = session;
  async function moveWithinPage(): Promise<boolean> {
    await tabLoaded(session, withTimeout(abort, SETTLE_TIMEOUT_MS));
    const from = frames.top.peek()?.documentId;
    if (from === undefined || abort.aborted) return false;
    const done = new AbortController();
    // A link may load another document, which ends the script or leaves it hanging.
    const replaced = connectedSite(session, AbortSignal.any([abort, done.signal]), from).then(Boolean);
    const routed = tab.evaluate(from, travelTo, [url, clientSide === true]).catch(() => undefined);
    const hasMoved = await Promise.race([replaced, routed.then((answer) => answer ?? replaced)]);
    done.abort();
    return hasMoved;
  }

  const hasMoved =
    (clientSide !== false && (await moveWithinPage())) || (await loadAfresh(session, abort, url));
  if (!hasMoved) return undefined;
  // The list must not hold the last screen's tools.
  await Promise.race([frames.refresh(), waitUntil(() => false, abort)]);
  const top = frames.top.peek();
  return abort.aborted || top?.access === 'disconnected' ? undefined : top?.origin;
}
