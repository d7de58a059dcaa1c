import * as fc from 'fast-check';
import type { Json, JsonObject } from '../../json/json.ts';

export const SEEDED = { seed: 20_270_102, numRuns: 300 };

const key = fc.constantFrom('a', 'b', 'kind', '', 'a/b', '__proto__', 'constructor');

/** Any JSON value, with awkward keys and strings made likely. */
export const anyValue: fc.Arbitrary<Json> = fc
  .letrec<{ value: Json }>((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.oneof(
        fc.string({ unit: 'binary', maxLength: 8 }),
        fc.constantFrom('', '1', 'a\r\nb', '\u202e', '\ud800'),
      ),
      fc.oneof(fc.integer(), fc.double({ noNaN: true, noDefaultInfinity: true })),
      fc.constantFrom(null, true, false),
      fc.array(tie('value'), { maxLength: 3 }),
      fc.array(fc.tuple(key, tie('value')), { maxLength: 4 }).map((members) => Object.fromEntries(members)),
    ),
  }))
  .value.map((value) => JSON.parse(JSON.stringify(value)));

const scalarSchema: fc.Arbitrary<JsonObject> = fc.oneof(
  fc.constantFrom<JsonObject[]>(
    {},
    { type: 'boolean' },
    { type: ['null', 'string'] },
    { enum: [1, '1', null] },
    { const: 'x' },
  ),
  fc
    .constantFrom('date', 'date-time', 'time', 'email', 'uri', 'uuid', 'ipv4', 'duration')
    .map((format) => ({ type: 'string', format })),
  fc
    .constantFrom('^[A-Z]{2}-\\d{4}$', '^#[0-9a-f]{6}$', '^(red|blue)+$', '\\S')
    .map((pattern) => ({ type: 'string', pattern })),
  fc
    .tuple(fc.nat(40), fc.nat(9))
    .map(([minLength, room]) => ({ type: 'string', minLength, maxLength: minLength + room })),
  fc
    .tuple(
      fc.constantFrom('integer', 'number'),
      fc.integer({ min: -500, max: 500 }),
      fc.constantFrom(0.5, 1, 7),
    )
    .map(([type, low, multipleOf]) => ({ type, exclusiveMinimum: low, maximum: low + 8, multipleOf })),
);

/** Schemas that some value satisfies. */
export const anySchema: fc.Arbitrary<JsonObject> = fc.letrec<{ schema: JsonObject }>((tie) => ({
  schema: fc.oneof(
    { maxDepth: 3 },
    scalarSchema,
    fc.tuple(tie('schema'), fc.nat(3)).map(([items, minItems]) => ({ type: 'array', items, minItems })),
    fc
      .array(tie('schema'), { minLength: 1, maxLength: 2 })
      .map((prefixItems) => ({ type: 'array', prefixItems, items: false })),
    fc.array(tie('schema'), { minLength: 1, maxLength: 3 }).map((anyOf) => ({ anyOf })),
    tie('schema').map((additionalProperties) => ({ type: 'object', additionalProperties, minProperties: 2 })),
    fc.array(fc.tuple(key, tie('schema')), { maxLength: 4 }).map((members) => ({
      type: 'object',
      properties: Object.fromEntries(members),
      required: members.slice(0, 1).map(([name]) => name),
    })),
  ),
})).schema;

export function taking(property: Json, required = false): JsonObject {
  return { type: 'object', properties: { v: property }, required: required ? ['v'] : [] };
}
