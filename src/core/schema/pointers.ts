import type { Json, JsonPath } from '../json/json.ts';
import { childOf } from './values.ts';

function* readings(value: Json, steps: string[]): Generator<JsonPath> {
  if (steps.length === 0) yield [];
  for (let taken = 1; taken <= steps.length; taken++) {
    const key = steps.slice(0, taken).join('/');
    const child = childOf(value, key);
    if (child === undefined) continue;
    const step = Array.isArray(value) ? Number(key) : key;
    for (const rest of readings(child, steps.slice(taken))) yield [step, ...rest];
  }
}

/** The validator does not escape its pointers, so `#/a/b` may be one key or two. The value tells which exist. */
export function pathsOfPointer(value: Json, pointer: string): [JsonPath, ...JsonPath[]] {
  const steps = pointer.split('/').slice(1);
  const [first = steps, ...others] = readings(value, steps);
  return [first, ...others];
}
