import { isJsonObject, type Json, type JsonObject, type JsonPath } from './json.ts';

export type Leaf = string | number;

/**
 * Rebuilds a list or an object with each child passed through `map`, and gives anything else back as it is.
 * A child that maps to undefined is left out. `membersOf` can rename or drop an object's keys first.
 */
export function mapChildren(
  value: Json,
  map: (child: Json, step: string | number) => Json | undefined,
  membersOf: (object: JsonObject) => [string, Json][] = Object.entries,
): Json {
  if (Array.isArray(value)) return value.map(map).filter((item) => item !== undefined);
  if (!isJsonObject(value)) return value;
  const members = membersOf(value).map(([key, child]) => [key, map(child, key)]);
  return Object.fromEntries(members.filter(([, child]) => child !== undefined));
}

/** Rebuilds a value with each string and number passed through `replace`. */
export function mapLeaves(
  value: Json,
  replace: (leaf: Leaf, path: JsonPath) => Json,
  path: JsonPath = [],
): Json {
  if (typeof value === 'string' || typeof value === 'number') return replace(value, path);
  return mapChildren(value, (child, step) => mapLeaves(child, replace, [...path, step]));
}
