import { effect } from '@preact/signals';

/** The first value that `read` gives as its signals change; undefined if `abort` comes first. */
export function waitFor<Value>(
  read: () => Value | undefined,
  abort: AbortSignal,
): Promise<Value | undefined> {
  if (abort.aborted) return Promise.resolve(undefined);
  const { promise, resolve } = Promise.withResolvers<Value | undefined>();
  const giveUp = (): void => resolve(undefined);
  abort.addEventListener('abort', giveUp);
  const stop = effect(() => {
    const value = read();
    if (value !== undefined) resolve(value);
  });
  return promise.finally(() => {
    stop();
    abort.removeEventListener('abort', giveUp);
  });
}

/** False if `abort` comes before the condition holds. */
export async function waitUntil(holds: () => boolean, abort: AbortSignal): Promise<boolean> {
  return (await waitFor(() => holds() || undefined, abort)) ?? false;
}

export function withTimeout(signal: AbortSignal, milliseconds: number): AbortSignal {
  return AbortSignal.any([signal, AbortSignal.timeout(Math.ceil(milliseconds))]);
}

/** What `work` gives, or undefined if it takes longer. It is not stopped. */
export function within<Value>(milliseconds: number, work: Promise<Value>): Promise<Value | undefined> {
  const { promise: late, resolve } = Promise.withResolvers<undefined>();
  const timer = setTimeout(resolve, milliseconds);
  return Promise.race([work, late]).finally(() => clearTimeout(timer));
}
