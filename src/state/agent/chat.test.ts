import { expect, onTestFinished, test, vi } from 'vitest';
import { refusal } from '../../../e2e/support/scripted-model.ts';
import { waitUntil } from '../session/wait-for.ts';
import { LOOK, startChat } from './test-data/start-chat.ts';

const DONE = { text: ['Done.'] };
const ROUTES = ['gemini', 'anthropic', 'openai', 'compatible'];
const NEVER = new AbortController().signal;
const answer = (status, type, body) => ({
  raw: (response) => response.writeHead(status, { 'content-type': type }).end(body),
});

test.each(['before', 'within'])(
  'a server that goes silent %s its answer can be asked again',
  async (when) => {
    vi.useFakeTimers({ toFake: ['Date'], now: 0 });
    onTestFinished(() => vi.useRealTimers());
    const { model, chat, page, to } = await startChat('compatible');
    const asked = Promise.withResolvers();
    const first = async () => asked.resolve(vi.setSystemTime(5000));
    const call = { calls: [{ name: 'look' }] };
    model.will(
      when === 'before' ? { first, raw() {} } : { first, text: ['Half'], ...call, hangs: true },
      call,
      DONE,
    );
    void chat.send(to, 'Go');
    await asked.promise;
    if (when === 'within') await waitUntil(() => chat.entries.value.at(-1).text === 'Half', NEVER);
    expect(chat.waiting.value).toEqual({ askedAt: 0, heardAt: when === 'before' ? 0 : 5000 });

    await chat.askAgain(to);
    expect(chat.entries.value.map(({ type }) => type).join()).toBe('prompt,step,halt,step,call,step');
    expect(model.requests[1].body).toEqual(model.requests[0].body);
    expect([page.calls.length, chat.waiting.value]).toEqual([1, undefined]);
  },
);

test('where a server reuses one id, a declined call can be approved later, and then runs once', async () => {
  const answers = [false, true, true];
  const { model, page, say } = await startChat('compatible', [{ name: 'buy' }], async () => answers.shift());
  const buy = { calls: [{ name: 'buy', id: 'call_0' }] };
  model.will(buy, DONE, buy, buy, DONE, buy, DONE);
  await say('Buy');
  await say('I changed my mind');
  expect(page.calls).toHaveLength(1);
  await say('And one more');
  expect(model.requests.at(-1).results).toEqual([
    expect.stringContaining('declined'),
    'done',
    expect.stringContaining('repeats'),
    'done',
  ]);
});

test('where a server reuses one id, a read-only tool can be read again', async () => {
  const { model, say } = await startChat('compatible');
  const look = { calls: [{ name: 'look', id: 'call_0' }] };
  model.will(look, look, DONE);
  await say();
  expect(model.requests.at(-1).results).toEqual(['done', 'done']);
});

test('a key that was never sent is not said to be refused, nor one that a schema mentions', async () => {
  const { model, say, to } = await startChat('compatible');
  model.will(
    refusal(401, 'No auth'),
    refusal(401, 'Bad'),
    refusal(400, 'Invalid schema: api_key has no type'),
  );
  expect(await say('Go', { ...to, key: '' })).toMatchObject({
    title: expect.stringContaining('needs a key'),
    advice: expect.stringContaining('not kept'),
  });
  expect((await say()).title).toContain('refused the key');
  expect((await say()).title).toContain('schema');
});

test.each(ROUTES)('%s: an answer that is not from an API points to the address', async (protocol) => {
  const { model, say } = await startChat(protocol);
  const html = '<!doctype html><title>Welcome</title>';
  for (const line of [
    answer(200, 'text/html; charset=utf-8', html),
    answer(405, 'text/html', html),
    answer(200, 'text/plain', 'The server is running'),
    answer(200, 'application/json', '{"error":"Unexpected endpoint"}'),
  ]) {
    model.will(line);
    const halt = await say();
    expect(halt.advice).toMatch(/^Check the address/);
    expect(JSON.stringify(halt)).not.toMatch(/AI_|doctype/);
  }
  model.will(answer(502, 'text/html', html));
  expect(await say()).toMatchObject({ advice: 'The fault is at their end.', words: '' });
});

test('a local server that counts far fewer tokens than were sent is suspected, once', async () => {
  const description = 'Looks at one of the many shelves in the shop. '.repeat(10);
  const tools = Array.from({ length: 60 }, (_, n) => ({ ...LOOK, name: `look_${n}`, description }));
  for (const [offered, warnings] of [
    [tools, 1],
    [[LOOK], 0],
  ]) {
    const { model, chat, say } = await startChat('compatible', offered);
    model.will(DONE, DONE);
    await say();
    await say();
    expect(
      chat.entries.value.filter(({ warnings }) => warnings?.[0].advice.includes('OLLAMA_CONTEXT_LENGTH')),
    ).toHaveLength(warnings);
  }
});
