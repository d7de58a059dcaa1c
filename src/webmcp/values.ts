import { toJson } from '../core/json/json.ts';
import type { ReturnKind } from '../core/model/call.ts';
import { quietly } from './intercept.ts';

const NativeString = String;

function kindOfPrimitive(value: unknown): ReturnKind {
  if (value === undefined) return 'undefined';
  if (value === '') return 'empty-string';
  if (typeof value === 'string') return value.isWellFormed() ? 'string' : 'ill-formed-string';
  return value === null || typeof value === 'boolean' || Number.isFinite(value) ? 'json' : 'not-json';
}

/** What a tool returned, as the text that the browser makes of it. */
export interface Serialized {
  /** Missing if there can be none. It is not cut to any limit. */
  text?: string;
  returnKind: ReturnKind;
}

export function serializeReturn(value: unknown): Serialized {
  if (typeof value !== 'object' || value === null) {
    const text = typeof value === 'function' ? 'undefined' : NativeString(value);
    return { text, returnKind: kindOfPrimitive(value) };
  }
  const text = quietly(() => toJson(value));
  if (text === undefined) return { returnKind: 'unserializable' };
  const losesContent = text === '{}' && Object.prototype.toString.call(value) !== '[object Object]';
  return { text, returnKind: losesContent ? 'opaque-object' : 'json' };
}
