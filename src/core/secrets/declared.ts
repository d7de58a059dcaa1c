import { isJsonObject, type Json, type JsonObject } from '../json/json.ts';
import { mapLeaves } from '../json/map-json.ts';
import { resolveReference } from '../schema/references.ts';
import { asList, childOf, entriesOf } from '../schema/values.ts';

/** Bounds the work for one value, since unions and references can multiply. */
const MAX_SCHEMAS = 200;

/** For a schema's JSON text. */
export const DECLARES_SECRET = /"format"\s*:\s*"password"|"writeOnly"\s*:\s*true/;

const declaresAny = new WeakMap<JsonObject, boolean>();

/** Most schemas declare no secret, and then no value has to be parsed or walked. */
export function declaresSecrets(schema: Json | undefined): schema is JsonObject {
  if (!isJsonObject(schema)) return false;
  const found = declaresAny.get(schema) ?? DECLARES_SECRET.test(JSON.stringify(schema));
  declaresAny.set(schema, found);
  return found;
}

/** The schemas with every one that they include or branch to. Any branch counts, to err on the safe side. */
function expand(root: Json, schemas: (Json | undefined)[]): JsonObject[] {
  const found = new Set(schemas.filter(isJsonObject));
  for (const schema of found) {
    if (found.size > MAX_SCHEMAS) break;
    const branches = [schema.allOf, schema.anyOf, schema.oneOf].flatMap(asList);
    const dependents = entriesOf(schema.dependentSchemas).map(([, dependent]) => dependent);
    for (const next of [
      resolveReference(root, schema),
      schema.then,
      schema.else,
      ...branches,
      ...dependents,
    ]) {
      if (isJsonObject(next)) found.add(next);
    }
  }
  return [...found];
}

function schemasOfChild(schema: JsonObject, key: string, isItem: boolean): (Json | undefined)[] {
  if (isItem)
    return [
      asList(schema.prefixItems ?? schema.items)[Number(key)] ?? schema.additionalItems ?? schema.items,
    ];
  const named = childOf(schema.properties, key);
  // A page's pattern is never run here, so each one is taken to match.
  return named
    ? [named]
    : [schema.additionalProperties, ...entriesOf(schema.patternProperties).map(([, one]) => one)];
}

/** The parts of a value that its schema declares `format: "password"` or `writeOnly`. */
export function declaredSecrets(root: Json | undefined, value: Json | undefined): string[] {
  if (!declaresSecrets(root)) return [];
  const secrets: string[] = [];
  const visit = (node: Json, declared: (Json | undefined)[]): void => {
    const schemas = expand(root, declared);
    if (schemas.some(({ format, writeOnly }) => format === 'password' || writeOnly === true)) {
      mapLeaves(node, (leaf) => leaf !== '' && secrets.push(String(leaf)));
    } else if (schemas.length > 0 && typeof node === 'object' && node !== null) {
      for (const [key, child] of Object.entries(node)) {
        visit(
          child,
          schemas.flatMap((schema) => schemasOfChild(schema, key, Array.isArray(node))),
        );
      }
    }
  };
  visit(value ?? null, [root]);
  return secrets;
}
