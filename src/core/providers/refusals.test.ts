import { createGoogleGenerativeAI } from '@ai-sdk/google';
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
  [{ properties: {} }, 'root-not-object  anthropic,openai set-object-type'],
  [{ type: 'string' }, 'root-not-object  anthropic,openai undefined'],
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
  [taking({ enum: [1, 'a'] }), 'mixed-enum /properties/b/enum gemini describe-values'],
  [taking({ $ref: '#/properties/a' }), 'reference-outside-defs /properties/b/$ref gemini hoist-reference'],
  [taking({ $ref: '#/$defs/gone' }), 'reference-outside-defs /properties/b/$ref gemini undefined'],
])('%j is refused', (schema, refusal) => {
  expect(refusalsOf(schema)).toEqual([refusal]);
});

test.each<Json | undefined>([
  undefined,
  { type: 'object' },
  taking({ anyOf: [{ type: 'string' }, { type: 'array', items: {} }] }),
  { ...taking({ $ref: '#/$defs/c' }), $defs: { c: { type: 'number' } } },
])('%j is taken', (schema) => {
  expect(refusalsOf(schema)).toEqual([]);
});

test('the tools after the 128th are refused', () => {
  const tools = Array.from({ length: 130 }, () => toolWith());
  expect(findRefusals(tools).map(({ tool }) => tools.indexOf(tool))).toEqual([128, 129]);
});

test('an enum is called mixed exactly when the SDK for Gemini throws on it', async () => {
  const model = createGoogleGenerativeAI({ apiKey: 'none', fetch: () => Promise.reject(new Error('sent')) })(
    'gemini',
  );
  const lists: Json[][] = [[], ['a'], [1], [1.5], [true], [null], ['a', null], ['a', 1], [{}]];
  for (const type of [undefined, 'string', 'integer', 'number', 'null', ['string', 'null']]) {
    for (const values of lists) {
      const inputSchema = taking({ ...(type && { type }), enum: values });
      const tools = [{ type: 'function' as const, name: 'a', inputSchema: inputSchema as object }];
      const wasSent = await model.doGenerate({ prompt: [], tools }).then(
        () => true,
        (error) => error.message === 'sent',
      );
      expect(refusalsOf(inputSchema).length === 0, JSON.stringify(inputSchema)).toBe(wasSent);
    }
  }
});
