import { isJsonObject, type Json, type JsonPath } from '../json.ts';
import { typeOf } from '../schema/values.ts';
import { isSecret, mapLeaves, repeatsSecret } from '../secrets.ts';
import { escapeData } from './operators.ts';

/** How much of a recorded result later runs must repeat. */
export type Strictness = 'outcome' | 'shape' | 'values';

/** Lists vary in length and null often stands for a value not yet set, so neither is pinned down. */
function shapeOf(value: Json): Json {
  if (value === null) return { $any: true };
  if (!isJsonObject(value)) return { $type: typeOf(value) };
  return Object.fromEntries(Object.entries(value).map(([key, child]) => [key, shapeOf(child)]));
}

/** An expected result that `result` meets. Without `secrets`, those in it are kept. */
export function expectationFor(
  result: Json,
  strictness: Strictness,
  secrets?: readonly string[],
): Json | undefined {
  if (strictness === 'outcome') return undefined;
  const data = escapeData(result);
  if (strictness === 'shape') return shapeOf(data);
  const loosen = (leaf: string | number, path: JsonPath): Json =>
    secrets && (isSecret(leaf, path) || repeatsSecret(leaf, secrets)) ? { $type: typeof leaf } : leaf;
  return mapLeaves(data, loosen);
}
