import { expect } from '@playwright/test';

/** Waits for browser state that has no event of its own, and returns the first truthy reading. */
export async function until<T>(what: string, read: () => T | Promise<T>): Promise<NonNullable<T>> {
  let value: T | undefined;
  const poll = async (): Promise<T> => {
    value = await read();
    return value;
  };
  await expect.poll(poll, { message: `Waiting for ${what}`, intervals: [50] }).toBeTruthy();
  return value as NonNullable<T>;
}
