import { expect, test } from 'vitest';
import { returned } from '../../core/model/call.ts';
import { isFault } from '../../core/probes/result.ts';
import { createSession } from '../session/session.ts';
import { createFakeTab } from '../session/test-data/fake-tab.ts';
import { runProbes } from './run-probes.ts';

const PROBES = [0, 1, 2, 3, 4].map((input) => ({ parameter: '', label: '', input, isValid: false }));

function start(tool = {}, consent = async () => true) {
  const tab = createFakeTab();
  const session = createSession(tab, consent);
  const page = tab.load([tool]);
  page.onCall = () => returned('Done.');
  return { page, run: (options = {}) => runProbes(session, session.frames.tools.peek()[0], PROBES, options) };
}

test('each answer is told apart, also while the page registers the tool anew', async () => {
  const { page, run } = start();
  const outcomes = [
    returned('Done.'),
    returned('{"error":"Give a ticket id."}'),
    returned('{"error":"E_BAD"}'),
    returned('{"isError":true,"content":[{"type":"text","text":"Error: id.trim is not a function"}]}'),
    { status: 'failed' },
  ];
  page.onCall = ({ input }) => outcomes[Number(input)];
  const { results, stoppedBecause } = await run({ onResult: () => page.register({}) });
  expect(results.map(({ answer }) => answer)).toEqual([
    'accepted',
    'explained',
    'unexplained',
    'threw',
    'threw',
  ]);
  expect(results.map(isFault)).toEqual([true, false, true, true, true]);
  expect(stoppedBecause).toBeUndefined();
  expect(page.calls.map(({ caller }) => caller)).toEqual(Array(5).fill('probe'));
});

test('a consequential tool asks for each call, and a no ends the run', async () => {
  const answers = [true, true, false, true];
  const { page, run } = start({ annotations: { consequentialHint: true } }, async () => answers.shift());
  expect((await run()).stoppedBecause).toContain('not confirmed');
  expect([page.calls.length, answers]).toEqual([2, [true]]);
});

test('a tool that stops being read-only gets no further call', async () => {
  const { page, run } = start({ annotations: { readOnlyHint: true } });
  expect((await run({ onResult: () => page.register({}) })).stoppedBecause).toContain('changed the tool');
  expect(page.calls).toHaveLength(1);
});

test('Stop cancels a call that never answers, and sends no more', async () => {
  const { page, run } = start();
  const stop = new AbortController();
  page.onCall = () => void queueMicrotask(() => stop.abort());
  const { results } = await run({ signal: stop.signal });
  expect(results.map(({ answer }) => answer)).toEqual(['unknown']);
  expect(page.commands.map(({ type }) => type)).toEqual(['call', 'cancel']);
});
