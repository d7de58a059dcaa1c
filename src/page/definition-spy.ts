import { findProperty, type Method, NativeProxy, type Trap } from './intercept.ts';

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
  const watched = (execute: Method): Method =>
    new NativeProxy(execute, {
      apply: (target, self, args) => onExecute(target, self === standIn ? definition : self, args),
    });

  // The target is a blank, because a proxy of a frozen object may not give a different `execute`.
  const standIn: object = new NativeProxy(
    {},
    {
      get(_, key) {
        const value: unknown = Reflect.get(definition, key);
        valuesRead[key] = value;
        return key === 'execute' && typeof value === 'function' ? watched(value as Method) : value;
      },
      set: (_, key, value) => Reflect.set(definition, key, value),
      has: (_, key) => Reflect.has(definition, key),
      ownKeys: () => Reflect.ownKeys(definition),
      getPrototypeOf: () => Reflect.getPrototypeOf(definition),
      getOwnPropertyDescriptor(_, key) {
        const descriptor = Reflect.getOwnPropertyDescriptor(definition, key);
        return descriptor && { ...descriptor, configurable: true };
      },
    },
  );

  return { standIn, peek: (key) => (key in valuesRead ? valuesRead[key] : plainData(definition, key)) };
}
