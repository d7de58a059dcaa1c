import { expect, test } from 'vitest';
import { readEntry } from '../form/read-entry.ts';
import { seedEntry } from '../form/seed.ts';
import { describeRules, describeType } from './describe.ts';
import { inputModel, modelOf } from './model.ts';
import { listParameters } from './parameters.ts';
import { propertiesOf } from './properties.ts';
import { variantNames } from './variant-names.ts';

const text = { type: 'string' };
const model = (schema) => modelOf(schema, [schema]);
const keysFor = (schema, value) =>
  propertiesOf(inputModel(schema).variants[0], value).map(({ key, required }) =>
    required ? `${key}*` : key,
  );

test.each([
  [{ type: ['null', 'string'] }, 'string | null'],
  [{ anyOf: [{ ...text, enum: ['sun'] }, { type: 'null' }] }, '"sun" | null'],
  [{ type: 'array', items: { type: ['integer', 'boolean'] } }, 'array of (integer | boolean)'],
  [{ items: [text, { type: 'number' }] }, '[string, number]'],
  [{ prefixItems: [text, { type: 'number' }] }, '[string, number]'],
  [{ additionalProperties: text }, 'map of string'],
  [{ allOf: [{ type: 'number' }, { type: ['integer', 'string'] }] }, 'integer'],
  [{ $ref: '#' }, 'any'],
  [false, 'no value allowed'],
])('%j is described as %s', (schema, words) => {
  expect(describeType(model(schema))).toBe(words);
});

test('the tightest bounds of allOf are the ones shown', () => {
  const [shape] = model({ allOf: [{ minimum: 1, maximum: 9 }, { minimum: 3 }] }).variants;
  expect(describeRules(shape)).toEqual(['3 to 9']);
});

test('variants are named by tag, else by title, else by their keys', () => {
  const oneOf = [
    { title: 'Unused', properties: { by: { const: 'post' } } },
    { title: 'Courier', properties: { firm: text } },
    { properties: { store: text, note: text }, required: ['store'] },
  ];
  expect(variantNames(model({ oneOf }))).toEqual(['by: post', 'Courier', 'store']);
});

test('conditions and dependencies decide which fields there are', () => {
  const schema = JSON.parse(`{
    "properties": {"age": {"type": "integer"}, "card": {}},
    "if": {"properties": {"age": {"exclusiveMaximum": 18}}, "required": ["age"]},
    "then": {"properties": {"guardian": {}}, "required": ["guardian"]}, "else": {"properties": {"job": {}}},
    "dependencies": {"card": ["age"]}, "dependentSchemas": {"card": {"properties": {"cvc": {}}}}}`);
  expect(keysFor(schema, { age: 17 })).toEqual(['age', 'card', 'guardian*']);
  expect(keysFor(schema, { card: 1 })).toEqual(['age*', 'card', 'job', 'cvc']);
});

test('a condition on a pattern is not run: the fields of both branches are offered', () => {
  const schema =
    JSON.parse(`{"properties": {"code": {}}, "if": {"properties": {"code": {"pattern": "^(a+)+$"}}},
    "then": {"properties": {"x": {}}, "required": ["x"]}, "else": {"properties": {"y": {}}}}`);
  expect(keysFor(schema, { code: `${'a'.repeat(60)}!` })).toEqual(['code', 'x', 'y']);
});

test('references and unions that multiply do a bounded amount of work', () => {
  const keys = [...'abcdefghij'];
  const level = (next) => ({
    properties: Object.fromEntries(keys.map((key) => [key, next])),
    required: keys,
  });
  const $defs = Object.fromEntries(
    keys.map((_, at) => [at, level(at < 9 ? { $ref: `#/$defs/${at + 1}` } : text)]),
  );
  const { value } = readEntry(seedEntry(inputModel({ $ref: '#/$defs/0', $defs })));
  expect(JSON.stringify(value).length).toBeLessThan(20_000);

  const tuples = Object.fromEntries(
    keys.map((_, at) => [at, { prefixItems: keys.map(() => ({ $ref: `#/$defs/${(at + 1) % 10}` })) }]),
  );
  expect(listParameters({ properties: { v: { $ref: '#/$defs/0' } }, $defs: tuples })[0].name).toBe('v');

  const allOf = Array.from({ length: 40 }, () => ({ anyOf: [{ minLength: 1 }, { maxLength: 9 }] }));
  expect(describeType(model({ ...text, allOf }))).toBe('string');
});

test('parameters are listed through references and unions, with texts that nothing refers to last', () => {
  const bed = { properties: { label: text, next: { $ref: '#/$defs/bed' } } };
  const oneOf = [{ title: 'Bed', $ref: '#/$defs/bed' }, { properties: { pot: text } }];
  const $defs = { bed, spare: { description: 'Unused' } };
  const rows = listParameters({ properties: { places: { items: { oneOf } } }, $defs });
  expect(rows.map(({ depth, name }) => `${'>'.repeat(depth)}${name}`)).toEqual([
    ...['places', '>as Bed', '>>label', '>>next', '>as pot', '>>pot'],
    'elsewhere',
  ]);
  expect(rows.at(-1)).toMatchObject({ description: 'Unused', rules: ['at #/$defs/spare'] });
});

test('a list of strings too long to pick from is typed instead', () => {
  expect(describeType(model({ enum: Array.from({ length: 5_000 }, (_, at) => `o${at}`) }))).toBe('string');
});
