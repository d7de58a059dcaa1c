import { expect, test } from 'vitest';
import { describeIssue } from '../form/contents.ts';
import { taking } from '../form/test-data/arbitraries.ts';
import { toPointer } from '../json/json.ts';
import { modelOf } from './model.ts';
import { findSchemaErrors } from './schema-errors.ts';
import { findIssues } from './validate.ts';

const post = {
  properties: { by: { const: 'post' }, street: { type: 'string' } },
  required: ['by', 'street'],
};
const pickup = {
  properties: { by: { const: 'pickup' }, store: { type: 'integer' } },
  required: ['by', 'store'],
};

test.each([
  [{ type: 'integer' }, 1.5, 'v: Must be a whole number.'],
  [{ type: ['string', 'null'] }, 1, 'v: Must be a string or null, not a number.'],
  [{ exclusiveMinimum: 0 }, 0, 'v: Must be more than 0.'],
  [{ maximum: 0 }, 1, 'v: Must be at most 0.'],
  [{ maxLength: 2 }, 'abc', 'v: Takes at most 2 characters; this has 3.'],
  [{ format: 'uri' }, 'no scheme', 'v: Must be a valid uri.'],
  [{ format: 'email' }, '', 'v: Must be a valid email.'],
  [{ format: 'date' }, '', 'v: Must be a valid value written as YYYY-MM-DD.'],
  [{ format: '^[0-9]{4}-(0[1-9]|1[0-2])$' }, '2030-13', 'v: Must be a valid value written as YYYY-MM.'],
  [{ uniqueItems: true }, [1, 1], 'v[1]: Repeats an earlier item.'],
  [{ items: [{ type: 'string' }] }, [1], 'v[0]: Must be a string, not a number.'],
  [{ anyOf: [{ type: 'string', minLength: 3 }, { type: 'null' }] }, 'a', 'v: Needs at least 3 characters.'],
  [{ anyOf: [{ const: 10 }, { const: 20 }] }, 15, 'v: Must be one of 10, 20.'],
  [
    { anyOf: [{ format: 'date' }, { format: 'email' }, { type: 'null' }] },
    'soon',
    'v: Must be a valid value written as YYYY-MM-DD, or a valid email.',
  ],
  [{ oneOf: [{ const: 'auto' }, { pattern: '^#' }] }, 'red', 'v: Must be "auto", or must match /^#/.'],
  [{ anyOf: [{ maximum: 1 }, { minimum: 5 }] }, 3, 'v: Must be at most 1, or at least 5.'],
  [{ type: 'string', nullable: false }, null, 'v: Must be a string, not null.'],
  [{ type: 'string', nullable: true }, 1, 'v: Must be a string, not a number.'],
  [{ oneOf: [post, pickup] }, { by: 'pickup' }, 'v.store: Required.'],
  [{ anyOf: [{ required: ['a'] }, { required: ['b', 'c'] }] }, {}, 'v: Needs a, or b and c.'],
  [{ not: { required: ['a', 'b'] } }, { a: 1, b: 1 }, 'v: Must not have a and b.'],
  [{ dependentRequired: { a: ['b'] } }, { a: 1 }, 'v.b: Required by another field that is set.'],
  [{ additionalProperties: false }, { _id: 1 }, 'v._id: The schema does not allow this key.'],
])('%j with %j is worded as "%s"', (property, value, wording) => {
  expect(findIssues(taking(property), { v: value }).map(describeIssue)).toEqual([wording]);
});

test('keys with slashes, and keys that every object inherits, are ordinary keys', () => {
  const schema = JSON.parse('{"properties": {"a/b": {"type": "string"}, "__proto__": {"type": "string"}}}');
  const value = JSON.parse('{"a": {"b": 2}, "a/b": 1, "__proto__": 1, "constructor": 1, "schema": 1}');
  expect(findIssues(schema, value).map(({ path }) => path)).toEqual([['a/b'], ['__proto__']]);
});

test('an object in an enum matches with its keys in any order', () => {
  const schema = taking({ enum: [{ w: 1, h: [{ a: 1, b: 2 }] }] });
  expect(findIssues(schema, { v: { h: [{ b: 2, a: 1 }], w: 1 } })).toEqual([]);
  expect(findIssues(schema, { v: { h: [{ b: 1, a: 2 }], w: 1 } })).toHaveLength(1);
});

test.each([
  { type: 'string' },
  { type: 'string', enum: ['a'] },
  { enum: ['a', null] },
  { allOf: [{ type: 'object' }] },
  { oneOf: [{ type: 'string' }, { type: 'number' }] },
])("OpenAPI's nullable beside %j accepts null, and offers it once", (rules) => {
  const property = { ...rules, nullable: true };
  expect(findIssues(taking(property), { v: null })).toEqual([]);
  const { nullable, variants } = modelOf(property, [property]);
  const listed = variants.flatMap(({ options }) => options).filter(({ value }) => value === null);
  expect(Number(nullable) + listed.length).toBe(1);
});

test('an endless reference is reported as unchecked, not as valid', () => {
  expect(findIssues({ $ref: '#' }, {})).toMatchObject([{ unchecked: true }]);
});

test.each([
  ['string', '/properties/v', 'must be an object'],
  [null, '/properties/v', 'must be an object'],
  [{ type: 'strng' }, '/properties/v', 'strng'],
  [{ required: true }, '/properties/v/required', 'required'],
  [{ pattern: '([' }, '/properties/v', 'Invalid regular expression'],
  [{ $ref: '#/definitions/gone' }, '/properties/v/$ref', 'points to nothing'],
  [{ $ref: 'https://example.com/s.json' }, '/properties/v/$ref', 'never fetched'],
  [{ $ref: '#/properties/v' }, '/properties/v/$ref', 'without end'],
])('the malformed property %j is a fault at %s', (property, pointer, words) => {
  const schemaErrors = findSchemaErrors(taking(property));
  expect(schemaErrors).toHaveLength(1);
  expect(toPointer(schemaErrors[0].path)).toContain(pointer);
  expect(schemaErrors[0].message).toContain(words);
});

test('recursion, escaped references, anchors and the oddities of form schemas are not faults', () => {
  const properties = {
    tree: { $ref: '#' },
    escaped: { $ref: '#/$defs/a~1b%20c' },
    anchored: { $ref: '#leaf' },
    month: { type: 'string', format: '^[0-9]{4}-(0[1-9]|1[0-2])$' },
    select: { type: 'string', anyOf: [], enum: [] },
  };
  expect(findSchemaErrors({ properties, $defs: { 'a/b c': { $anchor: 'leaf' } } })).toEqual([]);
});

test('a pattern that is valid only without the u flag is applied, and is no fault', () => {
  const schema = {
    properties: { host: { pattern: '^[\\w-.]+$' }, name: { pattern: '^\\p{L}+$' } },
    patternProperties: { '^x\\_': { type: 'number' } },
  };
  expect(findSchemaErrors(schema)).toEqual([]);
  expect(findIssues(schema, { host: 'a-b.c', name: 'é', x_a: 1 })).toEqual([]);
  const issues = findIssues(schema, { host: 'a b', name: '1', x_a: 'one' });
  expect(issues.map(({ path }) => path[0]).sort()).toEqual(['host', 'name', 'x_a']);
});

test.each(['uri-reference', 'uri-template', 'json-pointer', 'regex', 'password'])(
  'the empty string is a valid %s',
  (format) => {
    expect(findIssues(taking({ format }), { v: '' })).toEqual([]);
  },
);
