import { type Json, toJson } from '../core/json/json.ts';
import { LIMITS } from '../core/model/limits.ts';
import { withoutMessage } from '../core/model/stack.ts';
import type { Thrown } from '../core/model/thrown.ts';
import { describeError, isResponse } from '../core/text/format.ts';
import { plainData, UNREADABLE } from './definition-spy.ts';
import { quietly } from './intercept.ts';

const SHOWN_ELSEWHERE = ['name', 'message', 'stack', 'cause'];
const LEFT_OUT = '…';

const cut = (text: string): string => text.slice(0, LIMITS.noteSize);
const isObject = (value: unknown): value is object => typeof value === 'object' && value !== null;

/** The message and the stack, which is all that is read while no panel is open. */
export function summarizeThrow(error: unknown): Thrown {
  const stack = quietly(() => {
    const { stack, message } = error as Error;
    return typeof stack === 'string' ? cut(withoutMessage(stack, `${message ?? ''}`)) : undefined;
  });
  return { message: cut(describeError(error) ?? ''), stack };
}

/** A bounded copy as JSON text. Unlike `JSON.stringify`, it runs no getter and no `toJSON` of the page. */
function propertiesText(error: object, keys: string[]): string {
  let room: number = LIMITS.thrown.values;
  const copyKeys = (object: object, names: string[], depth: number): [string, Json][] => {
    const kept = names.slice(0, Math.max(0, room));
    room -= kept.length;
    const entries = kept.map((key): [string, Json] => [key, copy(plainData(object, key), depth)]);
    return kept.length < names.length ? [...entries, [LEFT_OUT, LEFT_OUT]] : entries;
  };
  const copy = (value: unknown, depth: number): Json => {
    if (value === UNREADABLE) return '(getter)';
    if (typeof value === 'function') return '(function)';
    if (value === null || typeof value === 'boolean' || Number.isFinite(value)) return value as Json;
    if (!isObject(value)) return cut(String(value));
    if (isResponse(value) || value instanceof Error) return cut(describeError(value));
    if (value instanceof Date) return Date.prototype.toJSON.call(value);
    if (depth === LIMITS.thrown.depth) return LEFT_OUT;
    const entries = copyKeys(value, Object.keys(value), depth + 1);
    return Array.isArray(value) ? entries.map(([, item]) => item) : Object.fromEntries(entries);
  };
  return cut(toJson(Object.fromEntries(copyKeys(error, keys, 0))));
}

/** With its causes, its members and its other keys. */
export function describeThrow(thrown: unknown): Thrown {
  const seen: unknown[] = [];

  function detailsOf(error: object): Partial<Thrown> {
    // Anything else has its whole JSON for a message.
    if (!('message' in error)) return {};
    const members = error instanceof AggregateError ? plainData(error, 'errors') : undefined;
    const cause = plainData(error, 'cause');
    const keys = Object.keys(error).filter((key) => !SHOWN_ELSEWHERE.includes(key));
    const details: Partial<Thrown> = {
      properties: keys.length > 0 ? propertiesText(error, keys) : undefined,
    };
    const room = (): number => LIMITS.thrown.errors - seen.length;
    let omitted = 0;
    if (cause !== undefined && cause !== UNREADABLE && !(isObject(cause) && seen.includes(cause))) {
      if (room() > 0) details.cause = describe(cause);
      else omitted++;
    }
    if (Array.isArray(members)) {
      const errors: Thrown[] = [];
      while (errors.length < members.length && room() > 0) errors.push(describe(members[errors.length]));
      details.errors = errors;
      omitted += members.length - errors.length;
    }
    return { ...details, omitted: omitted || undefined };
  }

  function describe(error: unknown): Thrown {
    seen.push(error);
    return { ...summarizeThrow(error), ...(isObject(error) && quietly(() => detailsOf(error))) };
  }

  return describe(thrown);
}
