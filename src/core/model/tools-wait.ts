import type { ToolsWait } from './frame.ts';
import { LIMITS } from './limits.ts';

/** When agents stop waiting for the tools that these documents have announced; 0 if none has. */
export function waitDeadline(waits: readonly (ToolsWait | undefined)[]): number {
  return waits.reduce(
    (latest, wait) => (wait?.isPending ? Math.max(latest, wait.since + LIMITS.toolsWait) : latest),
    0,
  );
}
