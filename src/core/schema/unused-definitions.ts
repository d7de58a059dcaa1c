import { isJsonObject, type Json, type JsonPath, toPointer } from '../json/json.ts';
import { resolveReference } from './references.ts';
import { childOf } from './values.ts';
import { walkSchema } from './walk.ts';

const HOLDERS = ['$defs', 'definitions'];

/** The pointer of the root's definition that a path is in. Empty for the rest of the schema. */
export function definitionAround(path: JsonPath): string {
  return path.length > 1 && HOLDERS.includes(`${path[0]}`) ? toPointer(path.slice(0, 2)) : '';
}

/** The paths of the root's definitions that no chain of references leads to, by their pointers. */
export function findUnusedDefinitions(root: Json): Map<string, JsonPath> {
  const unused = new Map<string, JsonPath>();
  if (!HOLDERS.some((holder) => childOf(root, holder))) return unused;
  const owners = new Map<Json | undefined, string>();
  const targets = new Map<string, (Json | undefined)[]>();
  for (const { schema, path } of walkSchema(root)) {
    if (!isJsonObject(schema)) continue;
    // Where it leads is known only while validating.
    if (schema.$dynamicRef) return new Map();
    const owner = definitionAround(path);
    owners.set(schema, owner);
    if (owner && path.length === 2) unused.set(owner, path);
    if (!targets.has(owner)) targets.set(owner, []);
    if (schema.$ref) targets.get(owner)?.push(resolveReference(root, schema));
  }
  const reached = new Set(['']);
  for (const owner of reached) {
    unused.delete(owner);
    for (const target of targets.get(owner) ?? []) reached.add(owners.get(target) ?? '');
  }
  return unused;
}
