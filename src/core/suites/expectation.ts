import { isJsonObject, type Json, type JsonPath } from '../json/json.ts';
import { type Leaf, mapChildren, mapLeaves } from '../json/map-json.ts';
import { typeOf } from '../schema/values.ts';
import { isSecret, isSecretAsKey, repeatsSecret } from '../secrets/secrets.ts';
import { escapeData } from './operators.ts';

/** How much of a recorded result later runs must repeat. */
export type Strictness = 'outcome' | 'shape' | 'values';

/** Lists vary in length and null often stands for a value not yet set, so neither is pinned down. */
function shapeOf(value: Json): Json {
  if (value === null) return { $any: true };
  if (!isJsonObject(value)) return { $type: typeOf(value) };
  return mapChildren(value, shapeOf);
}

/** Keys that are not expected are ignored, so these can simply go. */
function withoutSecretKeys(value: Json, secrets: readonly string[]): Json {
  return mapChildren(value, (child, key) =>
    isSecretAsKey(String(key), secrets) && typeof key === 'string'
      ? undefined
      : withoutSecretKeys(child, secrets),
  );
}

/** An expected result that `result` meets. Without `secrets`, those in it are kept. */
export function expectationFor(
  result: Json,
  strictness: Strictness,
  secrets?: readonly string[],
): Json | undefined {
  if (strictness === 'outcome') return undefined;
  const data = escapeData(secrets ? withoutSecretKeys(result, secrets) : result);
  if (strictness === 'shape') return shapeOf(data);
  const loosen = (leaf: Leaf, path: JsonPath): Json =>
    secrets && (isSecret(leaf, path) || repeatsSecret(leaf, secrets)) ? { $type: typeof leaf } : leaf;
  return mapLeaves(data, loosen);
}
