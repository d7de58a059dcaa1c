import { expect, test } from 'vitest';
import { returned } from '../core/model/call.ts';
import { joinLongResults, splitLongResults } from './long-results.ts';

const call = (id, text) => ({ type: 'call', id, outcome: returned(text) });
const textOf = (length) =>
  Array.from({ length }, (_, n) => `${n}😀`)
    .join('')
    .slice(0, length);

test('results of any length arrive whole, with their own call and in one message with the other updates', () => {
  const received = [];
  const listener = joinLongResults((updates) => received.push(updates));
  const records = [0, 59_999, 60_000, 60_001, 120_000, 200_003].map((length) =>
    call(`${length}`, textOf(length)),
  );
  const sent = [
    [
      { type: 'legacy-api' },
      { type: 'records', records: [...records, { type: 'call', id: 'a', outcome: { status: 'running' } }] },
    ],
    [{ type: 'records', records: [call('200003', 'short now'), call('a', textOf(70_000))], isReplay: true }],
  ];
  const messages = sent.flatMap(splitLongResults);
  expect(messages.filter((message) => !Array.isArray(message))).toHaveLength(6);
  for (const message of messages) listener(structuredClone(message));
  expect(received).toEqual(sent);
});
