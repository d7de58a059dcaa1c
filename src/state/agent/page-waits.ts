import { destinationOf, type Navigation } from '../../core/activity.ts';
import type { Call } from '../../core/call.ts';
import type { Frame } from '../../core/frame.ts';
import { awaitAnnouncedTools } from '../announced-tools.ts';
import { perSession, type Session } from '../session.ts';
import { tabAtRest } from '../suite-tab.ts';
import { waitFor } from '../wait-for.ts';

/** After this long the chat goes on with what there is: a page may never finish loading. */
const PATIENCE = 10_000;
/** For a page that has used up the full time once, so that it does not hold up every step. */
const SHORT_PATIENCE = 1_000;

const slowPagesOf = perSession(() => new Set<string | undefined>());

const patiently = (stop: AbortSignal, time = PATIENCE): AbortSignal =>
  AbortSignal.any([stop, AbortSignal.timeout(time)]);

export const until = (holds: () => boolean, limit: AbortSignal): Promise<unknown> =>
  waitFor(() => holds() || undefined, limit);

/** A lazy frame has no page until it is scrolled to, so it is not waited for. */
const isAboutToAnswer = ({ access, url }: Frame): boolean =>
  access === 'connecting' && url !== '' && url !== 'about:blank';

/** Lets the tool list catch up with the last call, which may have registered tools or left the page. */
export async function pageSettled(session: Session, stop: AbortSignal): Promise<void> {
  const { frames } = session;
  const slowPages = slowPagesOf(session);
  const limit = patiently(stop, slowPages.has(frames.top.value?.documentId) ? SHORT_PATIENCE : PATIENCE);
  async function settle(): Promise<void> {
    await tabAtRest(session, limit);
    await until(() => !frames.all.value.some(isAboutToAnswer), limit);
    if (!limit.aborted) await frames.refresh();
  }
  await Promise.race([settle(), until(() => false, limit)]);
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
  await until(() => destination()?.jsonLd !== undefined, patiently(stop));
  return destination();
}
