export type Method = (...args: unknown[]) => unknown;
export type Trap = (original: Method, receiver: unknown, args: unknown[]) => unknown;

// Frameworks replace some globals, and older pages use the same names for things of their own.
const NATIVE_PROMISES = Object.getPrototypeOf((async () => {})());
export const NativeMap = Map;
export const NativeProxy = Proxy;
const { addEventListener } = EventTarget.prototype;
const SIGNALS = AbortSignal.prototype;
const intercepted = new WeakSet<object>();

/** Runs the hook's own work, which must never be the cause of an error in the page. */
export function quietly<Value>(work: () => Value): Value | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** The descriptor that a read of `key` would use, and the object that has it. Runs no getter. */
export function findProperty(object: object, key: string): [object, PropertyDescriptor] | undefined {
  for (let owner: object | null = object; owner; owner = Object.getPrototypeOf(owner)) {
    const descriptor = Object.getOwnPropertyDescriptor(owner, key);
    if (descriptor) return [owner, descriptor];
  }
  return undefined;
}

/** Puts a proxy, which keeps the method's name and length, in its place. A frozen method stays as it is. */
export function intercept(object: object, key: string, apply: Trap): void {
  const [owner, descriptor] = findProperty(object, key) ?? [];
  if (!owner || typeof descriptor?.value !== 'function' || intercepted.has(descriptor.value)) return;
  const value = new NativeProxy(descriptor.value, { apply });
  intercepted.add(value);
  Reflect.defineProperty(owner, key, { ...descriptor, value });
}

/** False for anything that is not a signal. */
export function isAborted(signal: unknown): boolean {
  return signal !== undefined && quietly(() => Reflect.get(SIGNALS, 'aborted', signal)) === true;
}

/** Calls `listener` once the page's signal has aborted, which may be at once. */
export function onAbort(signal: unknown, listener: () => void): void {
  if (isAborted(signal)) listener();
  else if (signal) quietly(() => addEventListener.call(signal, 'abort', listener));
}

/** `await` never calls a native promise's `then`, which zone.js replaces with one that logs rejections itself. */
async function settle(
  promise: unknown,
  onValue: (value: unknown) => unknown,
  onError: (error: unknown) => never,
): Promise<unknown> {
  let value: unknown;
  try {
    value = await promise;
  } catch (error) {
    onError(error);
  }
  return onValue(value);
}

/**
 * Watches how `run` ends, now or through a promise, and passes on the error or what `onValue` gives.
 * The page gets a derived promise of the same kind: watching its own would silence an unhandled rejection.
 */
export function watchOutcome(
  run: () => unknown,
  onValue: (value: unknown) => unknown,
  onError: (error: unknown) => void,
): unknown {
  const fail = (error: unknown): never => {
    quietly(() => onError(error));
    throw error;
  };
  let value: unknown;
  try {
    value = run();
  } catch (error) {
    return fail(error);
  }
  const isThenable = quietly(() => typeof value === 'object' && value !== null && 'then' in value);
  if (!isThenable) return onValue(value);
  const isLibraryPromise = quietly(
    () => Object.getPrototypeOf(value) !== NATIVE_PROMISES && value instanceof Promise,
  );
  return isLibraryPromise ? (value as Promise<unknown>).then(onValue, fail) : settle(value, onValue, fail);
}
