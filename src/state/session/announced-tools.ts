import { LIMITS } from '../../core/model/limits.ts';
import { waitDeadline } from '../../core/model/tools-wait.ts';
import type { Frames } from './frames.ts';
import { waitUntil, withTimeout } from './wait-for.ts';

/** Waits as an agent does while a page says, through `waitForToolsUntil`, that more tools are coming. */
export async function awaitAnnouncedTools({ all }: Frames, stop: AbortSignal): Promise<void> {
  const deadline = (): number => waitDeadline(all.value.map(({ toolsWait }) => toolsWait));
  // The page chooses `since`, so the time is bounded from here too.
  const time = Math.min(deadline() - Date.now(), LIMITS.toolsWait);
  if (time <= 0) return;
  await waitUntil(() => deadline() === 0, withTimeout(stop, time));
}
