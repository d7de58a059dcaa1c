import { expect, test } from 'vitest';
import { refusal } from '../../../e2e/support/scripted-model.ts';
import { LOOK, startChat } from './test-data/start-chat.ts';

const DONE = { text: ['Done.'] };
const text = { type: 'string' };
const object = (properties, more) => ({ type: 'object', properties, ...more });
const SCHEMAS = {
  untyped: { properties: { a: text } },
  union: { oneOf: [object({ a: text }), object({ b: { $ref: '#/oneOf/0/properties/a' } })] },
  form: object({ 'user[email]': text, user_email: text }, { required: ['user[email]'] }),
  select: object({ size: { ...text, enum: ['', 'S'] } }),
  list: object({ tags: { type: 'array' } }),
  mixed: object({ size: { enum: [1, 'auto'] } }),
  pointer: object({ a: text, b: { $ref: '#/properties/a' } }),
};
const toolsOf = (schemas) =>
  Object.entries(schemas).map(([name, inputSchema]) => ({ ...LOOK, name, inputSchema }));
const warningsIn = (chat) => chat.entries.value.flatMap(({ warnings }) => warnings ?? []);

test.each([
  ['anthropic', 'form, union, untyped'],
  ['openai', 'list, union, untyped'],
  ['gemini', 'list, select, union, untyped'],
  ['openRouterClaude', 'form, list, select, union, untyped'],
])('%s takes every schema once these are repaired: %s', async (protocol, repaired) => {
  const { model, chat, say } = await startChat(protocol, toolsOf(SCHEMAS));
  model.will(DONE, DONE);
  expect(await say()).toMatchObject({ text: 'Done.' });
  expect(model.requests[0].tools).toHaveLength(7);
  const warnings = warningsIn(chat);
  expect([...new Set(warnings.flatMap(({ words }) => words.split(', ')))].sort().join(', ')).toBe(repaired);
  await say();
  expect(warningsIn(chat)).toEqual(warnings);
});

test('the page gets its own keys and shape, and the model its own words back', async () => {
  const { model, page, say } = await startChat('anthropic', toolsOf(SCHEMAS));
  const calls = [
    { name: 'form', input: { user_email_2: 'a@b.test', user_email: 'other' } },
    { name: 'union', input: { input: { b: 'x' } } },
    { name: 'union', input: { b: 'x' } },
  ];
  model.will({ calls }, DONE);
  await say();
  expect(model.requests[0].tools.find(({ name }) => name === 'form').schema.required).toEqual([
    'user_email_2',
  ]);
  expect(page.calls.map(({ input }) => JSON.parse(input))).toEqual([
    { 'user[email]': 'a@b.test', user_email: 'other' },
    { b: 'x' },
  ]);
  expect(model.requests[1].body.messages[1].content).toMatchObject(calls);
  expect(model.requests[1].results[2]).toContain('under "input"');
});

test('Gemini gets a mixed enum, a pointer and bounds as they were written', async () => {
  const schemas = { mixed: SCHEMAS.mixed, pointer: SCHEMAS.pointer, bounded: object({ n: { minimum: 1 } }) };
  const { model, say } = await startChat('gemini', toolsOf(schemas));
  model.will(DONE);
  await say();
  expect(Object.fromEntries(model.requests[0].tools.map(({ name, schema }) => [name, schema]))).toEqual(
    schemas,
  );
});

test('Gemini is told the values that it cannot take as an enum', async () => {
  const { model, say } = await startChat('gemini', toolsOf({ select: SCHEMAS.select }));
  model.will(DONE);
  await say();
  expect(model.requests[0].tools[0].schema.properties.size).toEqual({
    ...text,
    description: 'One of: "", "S".',
  });
});

test.each([
  ['anthropic', { bad: text }, 1, /Anthropic refuses a root without/],
  ['gemini', { bad: text }, 1, /Gemini refuses a root without/],
  [
    'openai',
    { ...Object.fromEntries(Array.from({ length: 128 }, (_, n) => [`a${n}`, object({})])), bad: object({}) },
    128,
    /more than 128/,
  ],
])('%s: a tool that cannot be repaired is left out, and named', async (protocol, schemas, count, reason) => {
  const { model, chat, page, say } = await startChat(protocol, toolsOf({ a0: object({}), ...schemas }));
  model.will({ calls: [{ name: 'bad' }] }, DONE);
  expect(await say()).toMatchObject({ text: 'Done.' });
  expect([model.requests[0].tools.length, page.calls.length]).toEqual([count, 0]);
  expect(warningsIn(chat)).toEqual([
    { title: '1 tool left out.', advice: expect.stringMatching(reason), words: 'bad' },
  ]);
});

test.each([
  'tools.1.custom.input_schema: JSON schema is invalid',
  'GenerateContentRequest.tools[0].function_declarations[1].parameters: unknown',
  "Invalid schema for function 'b_c'",
])('a refusal that was not foreseen names its tool: %s', async (words) => {
  const { model, say } = await startChat('compatible', toolsOf({ a: object({}), 'b.c': object({}) }));
  model.will(refusal(400, words));
  expect((await say()).advice).toBe('Fix the schema of b.c, or untick it under "Tools offered".');
});
