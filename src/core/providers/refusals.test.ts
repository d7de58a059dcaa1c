import { expect, test } from 'vitest';
import { type Json, toPointer } from '../json/json.ts';
import { findRefusals } from './refusals.ts';

const toolWith = (inputSchema?: Json) => ({ name: 'a', description: 'A.', inputSchema });
const taking = (schema: Json) => ({ type: 'object', properties: { a: { type: 'string' }, b: schema } });
const refusalsOf = (schema?: Json) =>
  findRefusals([toolWith(schema)]).map(
    ({ restriction, path, providers, repair }) => `${restriction} ${toPointer(path)} ${providers} ${repair}`,
  );

test.each<[Json, string]>([
  [{ properties: {} }, 'root-not-object  anthropic,openai,gemini set-object-type'],
  [{ type: 'string' }, 'root-not-object  anthropic,openai,gemini undefined'],
  [{ type: 'object', anyOf: [{ required: ['a'] }] }, 'root-union /anyOf anthropic,openai wrap-root'],
  [{ type: 'object', not: { required: ['a'] } }, 'root-enum-or-not /not openai wrap-root'],
  [
    { type: 'object', properties: { 'user[email]': { type: 'string' } } },
    'property-key /properties/user[email] anthropic rename-key',
  ],
  [taking({ type: 'array' }), 'array-without-items /properties/b openai,gemini add-items'],
  [taking({ type: ['string', 'array'] }), 'array-without-items /properties/b openai,gemini add-items'],
  [taking({ enum: ['', 'a'] }), 'empty-enum-value /properties/b/enum gemini describe-values'],
  [taking({ const: '' }), 'empty-enum-value /properties/b/const gemini describe-values'],
])('%j is refused', (schema, refusal) => {
  expect(refusalsOf(schema)).toEqual([refusal]);
});

test.each<Json | undefined>([
  undefined,
  { type: 'object' },
  taking({ enum: [1, 'a'] }),
  taking({ $ref: '#/properties/a' }),
  taking({ anyOf: [{ type: 'string' }, { type: 'array', items: {} }] }),
  { ...taking({ $ref: '#/$defs/c' }), $defs: { c: { type: 'number' } } },
])('%j is taken', (schema) => {
  expect(refusalsOf(schema)).toEqual([]);
});

test('the tools after the 128th are refused', () => {
  const tools = Array.from({ length: 130 }, () => toolWith());
  expect(findRefusals(tools).map(({ tool }) => tools.indexOf(tool))).toEqual([128, 129]);
});
