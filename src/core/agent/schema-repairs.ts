import { fromJson, isJsonObject, type Json, type JsonObject, toJson } from '../json/json.ts';
import type { Refusal } from '../providers/refusals.ts';
import { resolveReference } from '../schema/references.ts';
import { asList, asStrings, entriesOf, hasType, valueAt } from '../schema/values.ts';
import { walkSchema } from '../schema/walk.ts';
import { claimToolName } from './offer.ts';

export interface RepairedSchema {
  schema: Json;
  /** Turns the model's input into the page's. Text says why it cannot. */
  restore(input: JsonObject): JsonObject | string;
}

const WRAPPER = 'input';
/** With any of these beside `properties`, a key cannot be renamed there and in `required` alone. */
const ABOUT_KEYS = [
  ...['$ref', 'anyOf', 'oneOf', 'allOf', 'not', 'if', 'enum', 'const', 'default', 'examples'],
  ...['patternProperties', 'propertyNames', 'dependencies', 'dependentRequired', 'dependentSchemas'],
];

const plainKey = (key: string): string =>
  key
    .replace(/[^\w.-]+/g, '_')
    .replace(/^_+|_+$/g, '')
    .slice(0, 64) || 'field';

/** Copies each reference's target into the root's `$defs`, so that the rest of the schema can move. Changes `root`. */
function hoistReferences(root: JsonObject): JsonObject {
  const names = new Map<Json, string>();
  const taken = new Set<string>();
  const nodes = new Set<JsonObject>();
  const pointers = new Map<JsonObject, string>();
  // A target may lie where no walk from the root leads, as under `components`.
  const starts = new Set<Json>([root]);
  for (const start of starts) {
    if (isJsonObject(start) && nodes.has(start)) continue;
    for (const { schema } of walkSchema(start)) if (isJsonObject(schema)) nodes.add(schema);
    for (const { schema } of walkSchema(start)) {
      const target = isJsonObject(schema) ? resolveReference(root, schema) : undefined;
      if (target === undefined || !isJsonObject(schema)) continue;
      const name =
        names.get(target) ?? claimToolName(plainKey(String(schema.$ref).split('/').at(-1) ?? ''), taken);
      names.set(target, name);
      pointers.set(schema, `#/$defs/${name}`);
      starts.add(target);
    }
  }
  for (const [schema, pointer] of pointers) schema.$ref = pointer;
  // An id would give the pointers below it another base.
  for (const node of nodes) for (const keyword of ['$id', '$anchor', '$schema']) delete node[keyword];
  delete root.$defs;
  delete root.definitions;
  if (names.size === 0) return root;
  const $defs = Object.fromEntries([...names].map(([target, name]) => [name, target]));
  // Through text, so that no two places share an object.
  return fromJson(toJson({ ...root, $defs }));
}

function wrap({ $defs, ...root }: JsonObject): RepairedSchema {
  return {
    schema: { type: 'object', properties: { [WRAPPER]: root }, required: [WRAPPER], ...($defs && { $defs }) },
    restore: ({ [WRAPPER]: input }) =>
      isJsonObject(input) ? input : `The parameters must be in an object under "${WRAPPER}".`,
  };
}

function renameKeys(root: JsonObject, refused: string[]): RepairedSchema {
  const taken = new Set([...entriesOf(root.properties).map(([key]) => key), ...asStrings(root.required)]);
  const aliases = new Map(refused.map((key) => [key, claimToolName(plainKey(key), taken)]));
  const originals = new Map([...aliases].map(([key, alias]) => [alias, key]));
  const renamed = (object: Json | undefined, names: Map<string, string>): JsonObject =>
    Object.fromEntries(entriesOf(object).map(([key, value]) => [names.get(key) ?? key, value]));
  const required = asStrings(root.required).map((key) => aliases.get(key) ?? key);
  return {
    schema: { ...root, properties: renamed(root.properties, aliases), ...(root.required && { required }) },
    restore: (input) => renamed(input, originals),
  };
}

function describeValues(schema: JsonObject): void {
  const values = schema.const === undefined ? asList(schema.enum) : [schema.const];
  const types = ['string', 'number', 'boolean', 'null', 'array', 'object'].filter((type) =>
    values.some((value) => hasType(value, type)),
  );
  if (types[0]) schema.type ??= types.length > 1 ? types : types[0];
  const allowed = values.filter((value) => [schema.type ?? []].flat().some((type) => hasType(value, type)));
  const list = (allowed.length > 0 ? allowed : values).map((value) => toJson(value)).join(', ');
  schema.description = [schema.description, `One of: ${list || 'nothing'}.`].filter(Boolean).join(' ');
  delete schema.enum;
  delete schema.const;
}

/** Makes the repairs that `refusalsOf` asks for. What cannot be repaired stays as it was. */
export function repairSchema(original: JsonObject, refusalsOf: (schema: Json) => Refusal[]): RepairedSchema {
  let root = structuredClone(original);
  const needing = (...repairs: Refusal['repair'][]): Refusal[] =>
    // A copy, since what references point to is remembered for each root, and this one changes.
    refusalsOf({ ...root }).filter(({ repair }) => repairs.includes(repair));

  if (needing('wrap-root', 'rename-key').length > 0) root = hoistReferences(root);
  for (const { path } of needing('describe-values'))
    describeValues(valueAt(root, path.slice(0, -1)) as JsonObject);
  for (const { path } of needing('add-items')) (valueAt(root, path) as JsonObject).items = {};
  if (needing('set-object-type').length > 0) root.type = 'object';

  if (needing('wrap-root').length > 0) return wrap(root);
  const refusedKeys = needing('rename-key').map(({ path }) => String(path.at(-1)));
  if (refusedKeys.length === 0) return { schema: root, restore: (input) => input };
  return ABOUT_KEYS.some((keyword) => keyword in root) ? wrap(root) : renameKeys(root, refusedKeys);
}
