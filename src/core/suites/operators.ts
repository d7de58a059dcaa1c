import { isJsonObject, type Json, type JsonObject } from '../json/json.ts';
import { mapChildren } from '../json/map-json.ts';
import { typeOf } from '../schema/values.ts';

interface Operator {
  /** For an invalid operand, says what it should be. */
  checkOperand(operand: Json): string | undefined;
  holds(actual: Json, operand: Json): boolean;
  /** Goes before the operand, to say what was expected. */
  wording: string;
}

const TYPES = ['string', 'number', 'boolean', 'array', 'object', 'null'];

/** A leading `(?i)` gives the flags, as in webmcp-evals. */
function toRegExp(pattern: string): RegExp {
  const [prefix = '', flags] = /^\(\?([a-z]+)\)/i.exec(pattern) ?? [];
  return new RegExp(pattern.slice(prefix.length), flags);
}

function patternError(operand: Json): string | undefined {
  if (typeof operand !== 'string') return 'a string';
  try {
    toRegExp(operand);
    return undefined;
  } catch (error) {
    return `a regular expression (${(error as Error).message})`;
  }
}

const comparison = (wording: string, compare: (actual: number, bound: number) => boolean): Operator => ({
  checkOperand: (operand) => (typeof operand === 'number' ? undefined : 'a number'),
  holds: (actual, operand) => typeof actual === 'number' && compare(actual, operand as number),
  wording,
});

/** The operators of webmcp-evals, with `$each` and `$minItems`. */
export const OPERATORS = new Map<string, Operator>(
  Object.entries({
    $pattern: {
      checkOperand: patternError,
      holds: (actual, operand) => typeof actual === 'string' && toRegExp(operand as string).test(actual),
      wording: 'text matching',
    },
    $contains: {
      checkOperand: (operand) => (typeof operand === 'string' ? undefined : 'a string'),
      holds: (actual, operand) => typeof actual === 'string' && actual.includes(operand as string),
      wording: 'text containing',
    },
    $gt: comparison('a number above', (actual, bound) => actual > bound),
    $gte: comparison('a number of at least', (actual, bound) => actual >= bound),
    $lt: comparison('a number below', (actual, bound) => actual < bound),
    $lte: comparison('a number of at most', (actual, bound) => actual <= bound),
    $type: {
      checkOperand: (operand) =>
        TYPES.includes(operand as string) ? undefined : `one of ${TYPES.join(', ')}`,
      holds: (actual, operand) => typeOf(actual) === operand,
      wording: 'a value of type',
    },
    // `findMismatches` goes on to match each item against the operand.
    $each: { checkOperand: () => undefined, holds: Array.isArray, wording: 'a list' },
    $minItems: {
      checkOperand: (operand) =>
        Number.isInteger(operand) && Number(operand) >= 0 ? undefined : 'a whole number',
      holds: (actual, operand) => Array.isArray(actual) && actual.length >= Number(operand),
      wording: 'a list whose length is at least',
    },
    $any: { checkOperand: () => undefined, holds: () => true, wording: 'any value' },
  } satisfies Record<string, Operator>),
);

function allKeysStartWith(value: Json, prefix: string): boolean {
  const keys = isJsonObject(value) ? Object.keys(value) : [];
  return keys.length > 0 && keys.every((key) => key.startsWith(prefix));
}

/** Whether an object holds operators or a placeholder, as `{"$gt": 1}` does, and is not plain data. */
export function isDirective(value: JsonObject): boolean {
  return allKeysStartWith(value, '$') && !allKeysStartWith(value, '$$');
}

/** Real data whose keys all start with `$` is written with one more `$` on each key. */
export function escapeData(value: Json): Json {
  return mapChildren(value, escapeData, escapedMembers);
}

export function escapedMembers(object: JsonObject): [string, Json][] {
  const prefix = allKeysStartWith(object, '$') ? '$' : '';
  return Object.entries(object).map(([key, child]) => [prefix + key, child]);
}

/** An object's members, under the keys that they really have. */
export function dataMembers(value: JsonObject): [string, Json][] {
  const start = Number(allKeysStartWith(value, '$$'));
  return Object.entries(value).map(([key, child]) => [key.slice(start), child]);
}

export function unescapeData(value: Json): Json {
  return mapChildren(value, unescapeData, dataMembers);
}
