import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { ajvObjection } from '../../../e2e/corpus/independent-validator.ts';
import { sampleInput } from './sample.ts';
import { anySchema, SEEDED, taking } from './test-data/arbitraries.ts';

const TODAY = new Date('2030-03-01T09:00:00Z');
const text = { type: 'string' };

function expectValidSamples(schema) {
  for (const extent of ['smallest', 'full'])
    expect(ajvObjection(schema, sampleInput(structuredClone(schema), TODAY, extent))).toBeUndefined();
}

test('an independent validator accepts the sample of any schema that can be met', () => {
  fc.assert(
    fc.property(anySchema, (property) => {
      // Ajv skips a property of this name, and then counts it as additional.
      fc.pre(!JSON.stringify(property).includes('__proto__'));
      const schema = taking(property, true);
      expectValidSamples(schema);
    }),
    { ...SEEDED, numRuns: 120 },
  );
}, 60_000);

test('examples come before defaults, and both before guesses, unless they are invalid', () => {
  const properties = {
    a: { ...text, examples: ['fern'], default: 'moss' },
    b: { ...text, default: 'moss' },
    c: { type: 'integer', minimum: 5, default: 0 },
    d: { ...text, description: 'A bed, e.g. "north-2"' },
  };
  expect(sampleInput({ properties }, TODAY, 'full')).toEqual({ a: 'fern', b: 'moss', c: 5, d: 'north-2' });
});

test.each([
  ["Which tickets to list: 'all' or 'my'.", 'all'],
  ['Either "open" (not yet done) or "closed"', 'open'],
  ['`asc` for oldest first, `desc` for newest first', 'asc'],
  ['One of: fern, moss', 'fern'],
  ['The light (sun, shade, dark)', 'sun'],
  ['A bed, e.g. north-2.', 'north-2'],
  ["Defaults to 'week'", 'week'],
  ["The gardener's or the owner's, as `list_beds` returns it", 'Sample scope'],
  ['Whose beds (name or id)', 'Sample scope'],
  [`A filter (e.g., "kind = 'fern'")`, "kind = 'fern'"],
  ['Order: asc or desc', 'asc'],
  ['Defaults to the current bed.', 'Sample scope'],
  ["A bed, e.g. 'bed-...'", 'Sample scope'],
])('a text that is described as "%s" is %s', (description, scope) => {
  expect(sampleInput({ properties: { scope: { ...text, description } } }, TODAY, 'full')).toEqual({ scope });
});

test.each([
  ['Rows to return (1-5)', 5],
  ['Between 20 and 50', 20],
  ['At most this many (default: 25)', 25],
  ['Rows since 2020-01-01', 10],
])('a number that is described as "%s" is %d', (description, limit) => {
  const properties = { limit: { type: 'integer', description } };
  expect(sampleInput({ properties }, TODAY, 'full')).toEqual({ limit });
});

test('the smallest sample has what is required, or else the one field that is least of a guess', () => {
  const properties = { owner: text, kind: { enum: ['tea'] }, query: { ...text, examples: ['milk'] } };
  const smallest = (rules) => sampleInput({ properties, ...rules }, TODAY, 'smallest');
  expect(smallest({ required: ['owner'] })).toEqual({ owner: 'alex' });
  expect(smallest({})).toEqual({ query: 'milk' });
  expect(smallest({ required: ['owner'], anyOf: [{ required: ['kind'] }] })).toEqual({
    owner: 'alex',
    kind: 'tea',
  });
});

test('the smallest sample has a field that its description requires for the chosen action', () => {
  const properties = {
    action: { enum: ['create', 'update'] },
    color: { ...text, description: "Required for 'create'." },
    id: { ...text, description: "Required for 'update', optional for 'create'." },
  };
  const sample = sampleInput({ properties, required: ['action'] }, TODAY, 'smallest');
  expect(sample).toEqual({ action: 'create', color: '#3366cc' });
});

test('values suit their names, and a range ends after it starts', () => {
  const properties = {
    contactEmail: text,
    start_date: text,
    end_date: text,
    checkout_date: text,
    check_in: text,
    date_of_birth: text,
    birth_year: { type: 'integer' },
    minPrice: { type: 'number' },
    maxPrice: { type: 'number' },
    ip_address: text,
    order_id: text,
    tags: { type: 'array', items: text },
    limit: { type: 'integer' },
    size: { enum: ['', 'S'] },
  };
  expect(sampleInput({ properties }, TODAY, 'full')).toEqual({
    contactEmail: 'alex@example.com',
    start_date: '2030-03-08',
    end_date: '2030-03-15',
    checkout_date: '2030-03-15',
    check_in: '2030-03-08',
    date_of_birth: '2000-01-18',
    birth_year: 2000,
    minPrice: 25,
    maxPrice: 100,
    ip_address: '192.0.2.1',
    order_id: 'order-1',
    tags: ['Sample tag'],
    limit: 10,
    size: 'S',
  });
});

test.each(
  Object.entries({
    'keys that exclude each other': {
      properties: { a: text, b: text },
      oneOf: [{ required: ['a'] }, { required: ['b'] }],
    },
    'a condition': JSON.parse(`{
      "properties": {"by": {"enum": ["post", "pickup"]}}, "required": ["by"], "if": {"properties": {"by": {"const": "post"}}},
      "then": {"properties": {"zip": {"type": "string", "pattern": "^[0-9]{4}$"}}, "required": ["zip"]}}`),
    dependencies: {
      properties: { a: text },
      dependentSchemas: { a: { properties: { b: { const: 3 } }, required: ['b'] } },
    },
    'unique items': taking(
      { type: 'array', items: { enum: [1, 2, 3] }, minItems: 3, uniqueItems: true },
      true,
    ),
    'a recursion that only null ends': taking({ anyOf: [{ $ref: '#' }, { type: 'null' }] }, true),
    'keys with a pattern': {
      patternProperties: { '^x-[a-z]+$': text },
      additionalProperties: false,
      minProperties: 2,
    },
    'deep nesting': Array.from({ length: 40 }).reduce((inner) => taking(inner, true), text),
    'a narrow open range': taking({ type: 'number', exclusiveMinimum: 0, exclusiveMaximum: 0.01 }, true),
  }),
)('the sample respects %s', (_, schema) => {
  expectValidSamples(schema);
});
