import { destinationOf, type Navigation } from '../../core/model/activity.ts';
import type { Call } from '../../core/model/call.ts';
import { tabLoaded, toolsReady } from './page-load.ts';
import { perSession, type Session } from './session.ts';
import { waitUntil, withTimeout } from './wait-for.ts';

/** After this long a caller goes on with what there is: a page may never finish loading. */
const TIMEOUT_MS = 10_000;
/** For a page that has used up the full time once, so that it does not hold up every step. */
const SHORT_TIMEOUT_MS = 1_000;

const slowPagesOf = perSession(() => new Set<string | undefined>());

/** Lets the tool list catch up with the last call, which may have registered tools or left the page. */
export async function pageSettled(session: Session, stop: AbortSignal): Promise<void> {
  const slowPages = slowPagesOf(session);
  const shown = (): string | undefined => session.frames.top.value?.documentId;
  const timeoutMs = (): number => (slowPages.has(shown()) ? SHORT_TIMEOUT_MS : TIMEOUT_MS);
  const loading = withTimeout(stop, timeoutMs());
  await tabLoaded(session, loading);
  if (loading.aborted && !stop.aborted) slowPages.add(shown());
  if (!(await toolsReady(session, stop, timeoutMs())) && !stop.aborted) slowPages.add(shown());
}

/** Where a form call led, once that page's JSON-LD has been read. */
export async function arrivalOf(
  call: Call,
  { activity }: Session,
  stop: AbortSignal,
): Promise<Navigation | undefined> {
  if (call.outcome.status !== 'navigated' || call.outcome.target === 'dialog') return undefined;
  const destination = (): Navigation | undefined => destinationOf(call, activity.events.value);
  await waitUntil(() => destination()?.jsonLd !== undefined, withTimeout(stop, TIMEOUT_MS));
  return destination();
}
