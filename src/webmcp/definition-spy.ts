import { findProperty, type Method, NativeMap, NativeProxy, type Trap } from './intercept.ts';

/** Stands for a value that only a getter could give. */
export const UNREADABLE = Symbol();

export interface DefinitionSpy {
  /** Reads like the page's definition, but for an `execute` that is watched. */
  standIn: object;
  /** A field of the definition, without running any getter a second time. */
  peek(key: string): unknown;
}

export function plainData(object: object, key: string): unknown {
  const descriptor = findProperty(object, key)?.[1];
  return descriptor?.get ? UNREADABLE : descriptor?.value;
}

export function spyOnDefinition(definition: object, onExecute: Trap): DefinitionSpy {
  const valuesRead: Record<string | symbol, unknown> = Object.create(null);
  const watchers = new NativeMap<Method, Method>();
  const watched = (execute: Method): Method => {
    const watcher =
      watchers.get(execute) ??
      new NativeProxy(execute, {
        apply: (target, self, args) => onExecute(target, self === standIn ? definition : self, args),
      });
    watchers.set(execute, watcher);
    return watcher;
  };
  // What a polyfill puts on the definition must read back as it is.
  const leaveUnwatched = (value: unknown): unknown => {
    if (typeof value === 'function') watchers.set(value as Method, value as Method);
    return value;
  };
  const shown = (key: string | symbol, value: unknown): unknown =>
    key === 'execute' && typeof value === 'function' ? watched(value as Method) : value;

  // A proxy may not give a different `execute` than a frozen target has, so the target is a copy. It gets
  // its properties only when a polyfill changes or locks them, since from then on the two must agree.
  const copy = {};
  const mirror = (key: string | symbol): true => {
    const descriptor = Reflect.getOwnPropertyDescriptor(definition, key);
    if (!descriptor) Reflect.deleteProperty(copy, key);
    else if ('value' in descriptor)
      Reflect.defineProperty(copy, key, { ...descriptor, value: shown(key, descriptor.value) });
    else Reflect.defineProperty(copy, key, descriptor);
    return true;
  };
  const lock = (): true => {
    Reflect.setPrototypeOf(copy, Reflect.getPrototypeOf(definition));
    [...Reflect.ownKeys(copy), ...Reflect.ownKeys(definition)].forEach(mirror);
    return Reflect.preventExtensions(copy) as true;
  };

  const standIn: object = new NativeProxy(copy, {
    get(_, key) {
      const value: unknown = Reflect.get(definition, key);
      valuesRead[key] = value;
      return shown(key, value);
    },
    set: (_, key, value) => Reflect.set(definition, key, leaveUnwatched(value)),
    has: (_, key) => Reflect.has(definition, key),
    ownKeys: () => Reflect.ownKeys(definition),
    getPrototypeOf: () => Reflect.getPrototypeOf(definition),
    setPrototypeOf: (_, prototype) => Reflect.setPrototypeOf(definition, prototype),
    getOwnPropertyDescriptor: (_, key) => mirror(key) && Reflect.getOwnPropertyDescriptor(copy, key),
    defineProperty(_, key, descriptor) {
      leaveUnwatched(descriptor.value);
      return Reflect.defineProperty(definition, key, descriptor) && mirror(key);
    },
    deleteProperty: (_, key) => Reflect.deleteProperty(definition, key) && mirror(key),
    isExtensible: () => Reflect.isExtensible(definition) || !lock(),
    preventExtensions: () => Reflect.preventExtensions(definition) && lock(),
  });

  return { standIn, peek: (key) => (key in valuesRead ? valuesRead[key] : plainData(definition, key)) };
}
