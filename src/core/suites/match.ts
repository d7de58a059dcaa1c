import { isJsonObject, type Json, type JsonPath } from '../json/json.ts';
import { childOf, typeOf } from '../schema/values.ts';
import { dataMembers, isDirective, OPERATORS } from './operators.ts';

export interface Mismatch {
  path: JsonPath;
  /** An operator; `items` for an array's length; missing where the value had to equal `operand`. */
  rule?: string;
  operand: Json;
  /** Missing if the result lacks the key. */
  actual?: Json;
}

/** Matches as webmcp-evals does. A `$pattern` can run for ever, so callers must be able to stop this. */
export function findMismatches(expected: Json, actual: Json | undefined, path: JsonPath = []): Mismatch[] {
  if (typeof expected !== 'object' || expected === null) {
    return expected === actual ? [] : [{ path, operand: expected, actual }];
  }
  if (isJsonObject(expected) && isDirective(expected)) {
    return Object.entries(expected).flatMap(([rule, operand]): Mismatch[] => {
      if (rule === '$each' && Array.isArray(actual))
        return actual.flatMap((item, index) => findMismatches(operand, item, [...path, index]));
      if (actual !== undefined && OPERATORS.get(rule)?.holds(actual, operand)) return [];
      return [
        rule === '$each'
          ? { path, rule: '$type', operand: 'array', actual }
          : { path, rule, operand, actual },
      ];
    });
  }
  if (actual === undefined || typeOf(actual) !== typeOf(expected)) {
    return [{ path, rule: '$type', operand: typeOf(expected), actual }];
  }
  if (Array.isArray(expected) && expected.length !== (actual as Json[]).length) {
    return [{ path, rule: 'items', operand: expected.length, actual }];
  }
  const members = Array.isArray(expected) ? [...expected.entries()] : dataMembers(expected);
  return members.flatMap(([key, child]) => findMismatches(child, childOf(actual, key), [...path, key]));
}
