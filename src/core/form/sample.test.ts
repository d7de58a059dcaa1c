import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ajvObjection } from '../../../e2e/corpus/independent-validator.ts';
import { sampleInput } from './sample.ts';
import { anySchema, SEEDED, taking } from './test-data/arbitraries.ts';

const TODAY = new Date('2030-03-01T09:00:00Z');
const text = { type: 'string' };

test('an independent validator accepts the sample of any schema that can be met', () => {
  fc.assert(
    fc.property(anySchema, (property) => {
      // Ajv skips a property of this name, and then counts it as additional.
      fc.pre(!JSON.stringify(property).includes('__proto__'));
      const schema = taking(property, true);
      expect(ajvObjection(schema, sampleInput(schema, TODAY))).toBeUndefined();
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
  expect(sampleInput({ properties }, TODAY)).toEqual({ a: 'fern', b: 'moss', c: 5, d: 'north-2' });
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
  expect(sampleInput({ properties }, TODAY)).toEqual({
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
  expect(ajvObjection(schema, sampleInput(schema, TODAY))).toBeUndefined();
});
