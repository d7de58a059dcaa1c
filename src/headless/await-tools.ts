import type { NotInspected } from '../core/audit/finding.ts';
import { LIMITS } from '../core/model/limits.ts';
import { awaitAnnouncedTools } from '../state/session/announced-tools.ts';
import type { Session } from '../state/session/session.ts';
import { waitFor } from '../state/session/wait-for.ts';

const TIMEOUT_MS = LIMITS.toolsWait;

const FROZEN: NotInspected = {
  subject: 'Top page',
  reason: 'It, or a frame in it, has stopped answering.',
  blocksPass: true,
};

const delay = (milliseconds: number): Promise<void> =>
  new Promise((resolve) => setTimeout(resolve, milliseconds));

function isSettled({ frames }: Session): boolean {
  const top = frames.top.value;
  // The tab opens blank, and the session may not have heard of the page yet.
  if (!top || top.url === 'about:blank' || top.access === 'connecting') return false;
  if (top.access !== 'ready') return true;
  return frames.tools.value.length > 0 && frames.all.value.every(({ access }) => access !== 'connecting');
}

/**
 * Nothing says that a page's last tool has come, so it gets all of `waitMs`, and more while it has none
 * or says that more are coming.
 * Gives a gap if the page has frozen, since its old list would still be on show.
 */
export async function awaitTools(session: Session, waitMs: number): Promise<NotInspected[]> {
  const timeout = AbortSignal.timeout(Math.max(TIMEOUT_MS, waitMs));
  const settled = (): Promise<unknown> => waitFor(() => isSettled(session) || undefined, timeout);
  await delay(waitMs);
  await settled();
  await awaitAnnouncedTools(session.frames, session.lifetime);
  const answered = await Promise.race([session.frames.refresh(), delay(TIMEOUT_MS)]);
  // A frame may have arrived meanwhile.
  await settled();
  return answered ? [] : [FROZEN];
}
