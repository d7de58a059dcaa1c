import { type ReturnKind, returned, type Thrown } from '../core/call.ts';
import { describeError } from '../core/format.ts';
import type { Ending } from '../protocol/hook-reports.ts';
import { quietly } from './intercept.ts';
import { note } from './reporter.ts';

function kindOfPrimitive(value: unknown): ReturnKind {
  if (value === undefined) return 'undefined';
  if (value === '') return 'empty-string';
  if (typeof value === 'string') return value.isWellFormed() ? 'string' : 'ill-formed-string';
  return value === null || typeof value === 'boolean' || Number.isFinite(value) ? 'json' : 'not-json';
}

/** What a tool returned, as text. `json` is set for an object, and is not cut to any limit. */
export function describeReturn(value: unknown): Ending & { json?: string } {
  if (typeof value !== 'object' || value === null) {
    const text = typeof value === 'function' ? 'undefined' : String(value);
    return { result: returned(text), returnKind: kindOfPrimitive(value) };
  }
  const json = quietly(() => JSON.stringify(value));
  if (json === undefined) return { returnKind: 'unserializable' };
  const losesContent = json === '{}' && Object.prototype.toString.call(value) !== '[object Object]';
  return { json, result: returned(json), returnKind: losesContent ? 'opaque-object' : 'json' };
}

export function describeThrow(error: unknown): Thrown {
  const stack = quietly(() => (error as Error).stack);
  return {
    message: note(describeError(error) ?? ''),
    stack: typeof stack === 'string' ? note(stack) : undefined,
  };
}
