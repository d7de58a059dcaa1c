import { expect, test } from 'vitest';
import { returned } from '../../core/model/call.ts';
import { connectTo, LOOK, startChat } from './test-data/start-chat.ts';

const look = (n) => ({ thinking: `Thought ${n}`, calls: [{ name: 'look', input: { n } }] });
const DONE = { text: ['Done.'] };

test.each(['anthropic', 'openRouterClaude'])(
  '%s: thinking goes back until the tools change, and the chat outlasts the change',
  async (protocol) => {
    const { model, page, say } = await startChat(protocol);
    page.onCall = ({ input }) => {
      if (input === '{"n":2}') page.register({ ...LOOK, name: 'next_screen' });
      return returned('done');
    };
    model.will(look(1), look(2), look(3), DONE);
    expect(await say()).toMatchObject({ text: 'Done.' });
    const signed = model.requests.map(({ body }) =>
      JSON.stringify(body).match(/(?<="(thinking|text)":"Thought )\d/g),
    );
    expect(signed).toEqual([null, ['1'], null, ['3']]);
  },
);

test.each(['geminiCompatible', 'openRouterGemini'])(
  '%s: signatures go back, even after the tools change or an id is reused',
  async (protocol) => {
    const { model, page, say } = await startChat(protocol);
    page.onCall = () => {
      page.register({ ...LOOK, name: `screen_${page.calls.length}` });
      return returned('done');
    };
    const call = (n, id) => ({ name: 'look', input: { n }, id });
    model.will({ calls: [call(1, 'a'), call(2, 'b')] }, { calls: [call(3, 'a')] }, DONE);
    expect(await say()).toMatchObject({ text: 'Done.' });
    expect(page.calls).toHaveLength(3);
  },
);

test.each(['gemini', 'geminiCompatible', 'openRouterGemini', 'openRouterClaude'])(
  'what %s signed is not sent to another server',
  async (protocol) => {
    const { model, say } = await startChat(protocol);
    model.will(look(1), DONE);
    await say();
    const other = await connectTo('compatible');
    other.model.will(DONE);
    expect(await say('More', other.to)).toMatchObject({ text: 'Done.' });
    expect(other.model.requests[0].results).toEqual(['done']);
    expect(JSON.stringify(other.model.requests[0].body)).not.toMatch(/signature|reasoning/);
  },
);
