import { setTimeout as delay } from 'node:timers/promises';

const TIMEOUT_MS = 30_000;
const INTERVAL_MS = 50;

/** Waits for browser state that has no event of its own, and returns the first truthy reading. */
export async function until<T>(what: string, read: () => T | Promise<T>): Promise<NonNullable<T>> {
  const deadline = Date.now() + TIMEOUT_MS;
  while (Date.now() < deadline) {
    const value = await read();
    if (value) return value;
    await delay(INTERVAL_MS);
  }
  throw new Error(`Timed out waiting for ${what}.`);
}
