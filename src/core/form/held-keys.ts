// A form tool keeps what the page's field holds when a call leaves that key out.
import { isJsonObject, type Json } from '../json/json.ts';

/** A blank would erase what was typed on the page, so it is not sent. */
export function withoutBlanks(input: Json, heldKeys: readonly string[]): Json {
  if (!isJsonObject(input) || !heldKeys.some((key) => input[key] === '')) return input;
  return Object.fromEntries(
    Object.entries(input).filter(([key, value]) => value !== '' || !heldKeys.includes(key)),
  );
}

/** What the page holds need not be given again. */
export function withoutRequired(schema: Json, heldKeys: readonly string[]): Json {
  if (!isJsonObject(schema) || !Array.isArray(schema.required) || heldKeys.length === 0) return schema;
  return { ...schema, required: schema.required.filter((key) => !heldKeys.includes(key as string)) };
}
