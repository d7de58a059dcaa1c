import type { ToolsWait } from '../core/model/frame.ts';
import { now } from '../core/util/clock.ts';
import type { Trap } from './intercept.ts';

export interface Waits {
  /** For `waitForToolsUntil`. */
  trap: Trap;
  current(): ToolsWait | undefined;
}

/** A page says through `waitForToolsUntil` that more tools are coming. The API gives no way to read that. */
export function followWaits(onChange?: () => void): Waits {
  let pending = 0;
  let since: number | undefined;

  async function follow(promise: unknown): Promise<void> {
    if (pending++ === 0) since = now();
    onChange?.();
    try {
      await promise;
    } catch {
      // The browser too takes a rejection as handled, and as the end of the wait.
    }
    pending--;
    onChange?.();
  }

  return {
    trap(waitForToolsUntil, receiver, args) {
      const result = Reflect.apply(waitForToolsUntil, receiver, args);
      void follow(args[0]);
      return result;
    },
    current: () => (since === undefined ? undefined : { since, isPending: pending > 0 }),
  };
}
