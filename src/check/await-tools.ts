import type { Gap } from '../core/audit/finding.ts';
import type { Session } from '../state/session.ts';
import { waitFor } from '../state/suite-tab.ts';

/** As long as agents wait for a page that calls `waitForToolsUntil`. */
const PATIENCE = 10_000;

const delay = (milliseconds: number): Promise<void> =>
  new Promise((resolve) => setTimeout(resolve, milliseconds));

/** Nothing says that a page's last tool has come, so it gets all of `waitMs`, and more while it has none. */
export async function awaitTools({ frames }: Session, waitMs: number): Promise<void> {
  const patience = AbortSignal.timeout(Math.max(PATIENCE, waitMs));
  await delay(waitMs);
  await waitFor(() => {
    const { access } = frames.status.value;
    if (access !== 'ready' && access !== 'connecting') return true;
    return (
      (frames.tools.value.length > 0 && frames.all.value.every((frame) => frame.access !== 'connecting')) ||
      undefined
    );
  }, patience);
}

/** Reads the tools once more. A page that has frozen still shows its old list, which must not pass. */
export function confirmTools({ frames }: Session): Promise<Gap[]> {
  const frozen = {
    subject: 'Top page',
    reason: 'It, or a frame in it, has stopped answering.',
    blocksPass: true,
  };
  return Promise.race([frames.refresh().then(() => []), delay(PATIENCE).then(() => [frozen])]);
}
