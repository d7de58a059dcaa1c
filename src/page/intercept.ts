export type Method = (...args: unknown[]) => unknown;
export type Trap = (original: Method, receiver: unknown, args: unknown[]) => unknown;

// Frameworks replace some globals, and older pages use the same names for things of their own.
const NativePromise = Promise;
export const NativeProxy = Proxy;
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

/**
 * Watches how `run` ends, now or through a promise, and passes on the error or what `onValue` gives.
 * The page gets a derived promise: watching its own would silence an unhandled rejection.
 */
export function observe(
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
  const isPagePromise = quietly(() => value instanceof Promise);
  return (isPagePromise ? (value as Promise<unknown>) : NativePromise.resolve(value)).then(onValue, fail);
}
