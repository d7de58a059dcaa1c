import { isJsonObject, type Json, type JsonObject, type JsonPath } from '../json/json.ts';

/** Own keys only: a page may call a parameter `constructor` or `__proto__`. */
export function childOf(value: Json | undefined, step: string | number): Json | undefined {
  if (typeof value !== 'object' || value === null || !Object.hasOwn(value, step)) return undefined;
  return (value as JsonObject)[step];
}

export function valueAt(value: Json | undefined, path: JsonPath): Json | undefined {
  return path.reduce(childOf, value);
}

/** The keys of a JSON pointer. What stands before its first slash is left out. */
export function stepsOfPointer(pointer: string): string[] {
  const steps = pointer.split('/').slice(1);
  return steps.map((step) => step.replaceAll('~1', '/').replaceAll('~0', '~'));
}

/** Equality as JSON Schema means it: the order of keys does not count. */
export function isSameJson(a: Json | undefined, b: Json | undefined): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return false;
  const members = Object.entries(a);
  return (
    Array.isArray(a) === Array.isArray(b) &&
    members.length === Object.keys(b).length &&
    members.every(([key, child]) => isSameJson(child, childOf(b, key)))
  );
}

export function typeOf(value: Json): string {
  if (value === null) return 'null';
  return Array.isArray(value) ? 'array' : typeof value;
}

export function hasType(value: Json, type: Json): boolean {
  return type === 'integer' ? Number.isInteger(value) : type === typeOf(value);
}

/** A malformed schema may have anything where a list belongs. */
export function asList(value: Json | undefined): Json[] {
  return Array.isArray(value) ? value : [];
}

export function asStrings(value: Json | undefined): string[] {
  return asList(value).filter((item) => typeof item === 'string');
}

export function entriesOf(value: Json | undefined): [string, Json][] {
  return isJsonObject(value) ? Object.entries(value) : [];
}

/** `lines[0].sku`. */
export function formatPath(path: JsonPath): string {
  return path
    .map((step, index) => (typeof step === 'number' ? `[${step}]` : `${index > 0 ? '.' : ''}${step || '""'}`))
    .join('');
}
