import { isJsonObject, type Json, type JsonObject } from '../json/json.ts';
import { resolveReference } from './references.ts';
import { asList } from './values.ts';

/** Schemas that all apply to one value. Keeping them side by side spares merging them. */
export type Parts = readonly JsonObject[];

/** Stands for the schema `false`. */
const NOTHING: JsonObject = { enum: [] };
/** Nested unions multiply the alternatives. Past this many steps they are not expanded, only validated. */
const MAX_UNION_STEPS = 1_000;

/** The schemas with all that they include through `$ref` and `allOf`, each once, nearest first. */
export function partsOf(root: Json, schemas: readonly Json[]): Parts {
  const parts = new Set<JsonObject>();
  const queue = [...schemas];
  for (const schema of queue) {
    if (schema === false) parts.add(NOTHING);
    if (!isJsonObject(schema) || parts.has(schema)) continue;
    parts.add(schema);
    queue.push(resolveReference(root, schema) ?? true);
    for (const included of asList(schema.allOf)) queue.push(included);
  }
  return [...parts];
}

/** Every value that the parts give a keyword. */
export function valuesOf(parts: Parts, keyword: string): Json[] {
  return parts.map((part) => part[keyword]).filter((value) => value !== undefined);
}

export function textOf(parts: Parts, keyword: string): string | undefined {
  return valuesOf(parts, keyword).find((value) => typeof value === 'string');
}

export function unionsOf(parts: Parts): Json[][] {
  return [...valuesOf(parts, 'oneOf'), ...valuesOf(parts, 'anyOf')]
    .map(asList)
    .filter((branches) => branches.length > 0);
}

/** "At least one of these keys" is a rule about one set of fields, not a choice between sets. */
export function onlyRequiresKeys(branches: Json[]): boolean {
  return branches.every(
    (branch) =>
      isJsonObject(branch) && branch.required && !(branch.properties ?? branch.$ref ?? branch.allOf),
  );
}

/** One list of parts for each way through the unions that `splits` picks. */
export function alternativesOf(root: Json, shared: Parts, splits: (branches: Json[]) => boolean): Parts[] {
  const alternatives: Parts[] = [];
  const stack = [{ parts: shared, opened: [] as Json[][] }];
  let steps = 0;
  for (let next = stack.pop(); next; next = stack.pop()) {
    const { parts, opened } = next;
    const union = unionsOf(parts).find((branches) => !opened.includes(branches) && splits(branches));
    if (!union) {
      alternatives.push(parts);
      continue;
    }
    steps += union.length + opened.length;
    if (steps > MAX_UNION_STEPS) return [shared];
    for (const branch of union.toReversed()) {
      stack.push({ parts: partsOf(root, [...parts, branch]), opened: [...opened, union] });
    }
  }
  return alternatives;
}
