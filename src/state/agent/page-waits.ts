import { destinationOf, type Navigation } from '../../core/model/activity.ts';
import type { Call } from '../../core/model/call.ts';
import type { Frame } from '../../core/model/frame.ts';
import { awaitAnnouncedTools } from '../session/announced-tools.ts';
import { tabAtRest } from '../session/page-load.ts';
import { perSession, type Session } from '../session/session.ts';
import { waitFor } from '../session/wait-for.ts';

/** After this long the chat goes on with what there is: a page may never finish loading. */
const TIMEOUT_MS = 10_000;
/** For a page that has used up the full time once, so that it does not hold up every step. */
const SHORT_TIMEOUT_MS = 1_000;

const slowPagesOf = perSession(() => new Set<string | undefined>());

const withTimeout = (stop: AbortSignal, time = TIMEOUT_MS): AbortSignal =>
  AbortSignal.any([stop, AbortSignal.timeout(time)]);

export const waitUntil = (holds: () => boolean, limit: AbortSignal): Promise<unknown> =>
  waitFor(() => holds() || undefined, limit);

/** A lazy frame has no page until it is scrolled to, so it is not waited for. */
const isAboutToAnswer = ({ access, url }: Frame): boolean =>
  access === 'connecting' && url !== '' && url !== 'about:blank';

/** Lets the tool list catch up with the last call, which may have registered tools or left the page. */
export async function pageSettled(session: Session, stop: AbortSignal): Promise<void> {
  const { frames } = session;
  const slowPages = slowPagesOf(session);
  const limit = withTimeout(
    stop,
    slowPages.has(frames.top.value?.documentId) ? SHORT_TIMEOUT_MS : TIMEOUT_MS,
  );
  async function settle(): Promise<void> {
    await tabAtRest(session, limit);
    await waitUntil(() => !frames.all.value.some(isAboutToAnswer), limit);
    if (!limit.aborted) await frames.refresh();
  }
  await Promise.race([settle(), waitUntil(() => false, limit)]);
  if (limit.aborted && !stop.aborted) slowPages.add(frames.top.value?.documentId);
  await awaitAnnouncedTools(frames, stop);
}

/** Where a form call led, once that page's JSON-LD has been read. */
export async function arrivalOf(
  call: Call,
  { activity }: Session,
  stop: AbortSignal,
): Promise<Navigation | undefined> {
  if (call.outcome.status !== 'navigated' || call.outcome.target === 'dialog') return undefined;
  const destination = (): Navigation | undefined => destinationOf(call, activity.events.value);
  await waitUntil(() => destination()?.jsonLd !== undefined, withTimeout(stop));
  return destination();
}
