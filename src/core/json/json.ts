import { LIMITS } from '../model/limits.ts';

export type Json = null | boolean | number | string | Json[] | JsonObject;
export type JsonObject = { [key: string]: Json };
export type JsonPath = readonly (string | number)[];

// Taken now, because the hook shares its globals with a page that may replace them.
export const { parse: fromJson, stringify: toJson } = JSON;

export function isJsonObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The value of JSON text, or undefined if the text is not JSON. */
export function parseJson(text: string): Json | undefined {
  try {
    return fromJson(text);
  } catch {
    return undefined;
  }
}

export function prettyJson(value: unknown): string {
  return JSON.stringify(value, null, 2);
}

/** Stops at the limit, so it is safe on values too deep for any other recursion. */
export function isDeeperThan(value: Json, levels: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levels === 0 || Object.values(value).some((child) => isDeeperThan(child, levels - 1));
}

/** As `parseJson`, but also undefined for a value too deep to be walked safely. */
export function parseWithinDepth(text: string): Json | undefined {
  const value = parseJson(text);
  return value !== undefined && isDeeperThan(value, LIMITS.jsonDepth) ? undefined : value;
}

/** An RFC 6901 pointer, such as `/properties/a~1b`. */
export function toPointer(path: JsonPath): string {
  return path.map((step) => `/${String(step).replaceAll('~', '~0').replaceAll('/', '~1')}`).join('');
}
