import { isJsonObject, type Json, type JsonObject } from '../json/json.ts';
import { resolveReference } from './references.ts';
import { asList, asStrings, childOf, entriesOf, hasType, isSameJson } from './values.ts';

/** Undefined where only the validator can tell. */
type Verdict = boolean | undefined;

const MAX_STEPS = 500;
const LEFT_TO_VALIDATOR = new Set([
  ...['pattern', 'format', 'multipleOf', 'if', 'items', 'prefixItems', 'contains', 'uniqueItems'],
  ...['additionalProperties', 'patternProperties', 'propertyNames', 'unevaluatedProperties'],
  ...['dependencies', 'dependentRequired', 'dependentSchemas'],
]);

const all = (verdicts: Verdict[]): Verdict =>
  verdicts.includes(false) ? false : verdicts.includes(undefined) ? undefined : true;
const not = (verdict: Verdict): Verdict => (verdict === undefined ? undefined : !verdict);

function isWithin(amount: number, schema: JsonObject, least: string, most: string): boolean {
  return !(amount < Number(schema[least] ?? Number.NaN) || amount > Number(schema[most] ?? Number.NaN));
}

function isInBounds(schema: JsonObject, value: Json): boolean {
  if (typeof value === 'string') return isWithin([...value].length, schema, 'minLength', 'maxLength');
  if (Array.isArray(value)) return isWithin(value.length, schema, 'minItems', 'maxItems');
  if (isJsonObject(value))
    return isWithin(Object.keys(value).length, schema, 'minProperties', 'maxProperties');
  if (typeof value !== 'number') return true;
  return (
    isWithin(value, schema, 'minimum', 'maximum') &&
    isWithin(value, schema, 'exclusiveMinimum', 'exclusiveMaximum') &&
    value !== schema.exclusiveMinimum &&
    value !== schema.exclusiveMaximum
  );
}

/**
 * Whether an `if` holds, to decide which fields to show. This runs while drawing, so unlike the
 * validator it never runs a page's pattern and gives up after a fixed amount of work.
 */
export function conditionHolds(root: Json, condition: Json, input: Json): Verdict {
  let steps = 0;
  const holds = (schema: Json | undefined, value: Json): Verdict => {
    if (typeof schema === 'boolean') return schema;
    if (!isJsonObject(schema) || ++steps > MAX_STEPS) return undefined;
    const each = (schemas: Json | undefined): Verdict[] => asList(schemas).map((one) => holds(one, value));
    const exactlyOne = (verdicts: Verdict[]): Verdict =>
      verdicts.includes(undefined) ? undefined : verdicts.filter(Boolean).length === 1;
    return all([
      Object.keys(schema).some((keyword) => LEFT_TO_VALIDATOR.has(keyword)) ? undefined : true,
      schema.type === undefined || [schema.type].flat().some((type) => hasType(value, type)),
      schema.const === undefined || isSameJson(schema.const, value),
      schema.enum === undefined || asList(schema.enum).some((option) => isSameJson(option, value)),
      isInBounds(schema, value),
      !isJsonObject(value) || asStrings(schema.required).every((key) => Object.hasOwn(value, key)),
      ...entriesOf(schema.properties).map(([key, property]) => {
        const child = childOf(value, key);
        return child === undefined || holds(property, child);
      }),
      schema.$ref === undefined || holds(resolveReference(root, schema), value),
      schema.not === undefined || not(holds(schema.not, value)),
      schema.anyOf === undefined || not(all(each(schema.anyOf).map(not))),
      schema.oneOf === undefined || exactlyOne(each(schema.oneOf)),
      ...each(schema.allOf),
    ]);
  };
  return holds(condition, input);
}
