import { expect, test } from 'vitest';
import { refusal } from '../../../e2e/support/scripted-model.ts';
import { listModels } from './list-models.ts';
import { connectTo } from './test-data/start-chat.ts';

test.each([
  ['gemini', { 'x-goog-api-key': 'sesame' }],
  ['anthropic', { 'x-api-key': 'sesame', 'anthropic-version': '2023-06-01' }],
  ['openai', { authorization: 'Bearer sesame' }],
  ['compatible', { authorization: 'Bearer sesame' }],
])('%s lists the models that can chat', async (protocol, headers) => {
  const { model, to } = await connectTo(protocol);
  expect(await listModels(to)).toEqual(['scripted', 'scripted-mini']);
  expect(model.listings).toMatchObject([headers]);
});

test('a list that fails says why, without the key', async () => {
  const { model, to } = await connectTo('compatible');
  const body = (text) => ({ raw: (response) => response.end(text) });
  model.will(refusal(401, 'Bad key sesame'), refusal(404, ''), body('{"data":null}'), body('Running'));
  expect(await listModels(to)).toMatchObject({
    title: expect.stringContaining('refused the key'),
    words: 'Bad key [masked]',
  });
  expect((await listModels(to)).title).toContain('lists no models');
  expect((await listModels(to)).title).toContain('lists no models');
  expect((await listModels(to)).advice).toContain('Check the address');
});
