import { expect, test } from 'vitest';
import { wholeBody } from '../../core/agent/request-log.ts';
import { exportTrace } from '../../core/agent/transcript.ts';
import { returned } from '../../core/model/call.ts';
import { LOOK, startChat } from './test-data/start-chat.ts';

/** The bodies in a trace, put together as the docs describe. */
function bodiesIn(trace) {
  const requests = JSON.parse(trace).entries.flatMap(({ request }) => request ?? []);
  let messages = [];
  return requests.map(({ body, sameAs, keptMessages }) => {
    const field = ['messages', 'contents', 'input'].find((name) => name in body);
    messages = [...messages.slice(0, keptMessages), ...body[field]];
    const repeated = Object.entries(sameAs).map(([name, number]) => [name, requests[number - 1].body[name]]);
    return { ...body, ...Object.fromEntries(repeated), [field]: messages };
  });
}

test.each(['gemini', 'anthropic', 'openai', 'compatible'])(
  '%s: a result is kept once, and every request can still be shown as it was sent',
  async (protocol) => {
    const { model, chat, page, say } = await startChat(protocol);
    page.onCall = () => {
      if (page.calls.length === 3) page.register({ ...LOOK, name: 'next_screen' });
      return returned(`Shelf ${page.calls.length}`);
    };
    const steps = [1, 2, 3, 4, 5].map((n) => ({ thinking: 'Hm', calls: [{ name: 'look', input: { n } }] }));
    model.will(...steps, { text: ['Done.'] });
    await say();
    const sent = model.requests.map(({ body }) => body);
    const requests = chat.entries.value.flatMap(({ request }) => request ?? []);
    expect(JSON.stringify(requests.map(wholeBody))).toBe(JSON.stringify(sent));
    // Claude's are written again when the thinking between them is dropped.
    const copies = protocol === 'anthropic' ? 2 : 1;
    expect(JSON.stringify(requests.map(({ body }) => body)).match(/Shelf 1/g)).toHaveLength(copies);

    const trace = exportTrace(chat.entries.value, []);
    const unsigned = (bodies) =>
      JSON.parse(JSON.stringify(bodies), (key, value) => (/signature/i.test(key) ? undefined : value));
    expect(unsigned(bodiesIn(trace))).toEqual(unsigned(sent));
    expect(trace.match(/Shelf 1/g)).toHaveLength(copies + 1);
    expect(trace.match(/"next_screen"/g)).toHaveLength(1);
  },
);
