import { expect, onTestFinished, test, vi } from 'vitest';
import { returned } from '../../core/model/call.ts';
import { runSuite } from '../suites/run-suite.ts';
import { createSession } from './session.ts';
import { createFakeTab } from './test-data/fake-tab.ts';

const BUY = { name: 'buy', annotations: { consequentialHint: true } };

function start(tools = [{}], consent = async () => true) {
  const tab = createFakeTab();
  const session = createSession(tab, consent);
  onTestFinished(session.close);
  const page = tab.load(tools);
  return { tab, session, page, tool: session.frames.tools.value[0], run: session.runner.run };
}

test('a call is sent once, names its revision, and ends with the first answer', async () => {
  const { page, tool, run, session } = start();
  const ended = run(tool, { n: 1 });
  expect(page.calls).toMatchObject([{ name: 'act', revision: tool.revision, input: '{"n":1}' }]);
  page.answer(page.calls[0], returned('done'));
  expect((await ended).outcome).toMatchObject({ text: 'done' });
  expect(session.timeline.calls.value).toHaveLength(1);
  expect(session.runner.pending()).toEqual([]);
});

test.each([
  ['the port closes', ({ page }) => page.disconnect()],
  ['the page navigates', ({ tab }) => tab.load([{}])],
  ['the session closes', ({ session }) => session.close()],
])('when %s during a call, the outcome is unknown and nothing is sent again', async (_, interrupt) => {
  const rig = start();
  const ended = rig.run(rig.tool, {});
  const next = interrupt(rig);
  expect((await ended).outcome).toMatchObject({
    status: 'unknown',
    reason: expect.stringContaining('may have run'),
  });
  expect([rig.page.calls.length, next?.calls.length ?? 0]).toEqual([1, 0]);
});

test('a call that the timeline has lost still ends when its page goes', async () => {
  const { session, page, tool, run } = start();
  const ended = run(tool, {});
  const rejections = Array.from({ length: 10_001 }, (_, n) => ({
    type: 'tools',
    id: `${n}`,
    time: n,
    added: [],
    removed: [],
    changed: [],
  }));
  page.send({ type: 'records', records: rejections });
  expect(session.timeline.calls.value).toEqual([]);
  page.disconnect();
  expect((await ended).outcome.status).toBe('unknown');
});

test('a consequential tool runs only with consent, which is asked for each time', async () => {
  const consent = vi.fn().mockResolvedValueOnce(false).mockResolvedValueOnce(true);
  const { page, tool, run } = start([BUY], consent);
  page.onCall = () => returned('bought');
  expect(await run(tool, {})).toBeUndefined();
  expect(page.calls).toEqual([]);
  expect((await run(tool, { item: 'fern' })).outcome.status).toBe('returned');
  expect(consent.mock.calls.map(([{ input }]) => input)).toEqual([{}, { item: 'fern' }]);
});

test('consent for a tool never carries over to what replaced it', async () => {
  const replaced = start([BUY], async () => {
    replaced.page.register(BUY);
    return true;
  });
  replaced.page.onCall = () => ({ status: 'refused', reason: '' });
  await replaced.run(replaced.tool, {});
  expect(replaced.page.calls[0].revision).toBe(replaced.tool.revision);
  expect(replaced.session.frames.tools.value[0].revision).not.toBe(replaced.tool.revision);

  let next: ReturnType<typeof reloaded.tab.load>;
  const reloaded = start([BUY], async () => {
    next = reloaded.tab.load([BUY]);
    return true;
  });
  expect((await reloaded.run(reloaded.tool, {})).outcome.status).toBe('refused');
  expect([reloaded.page.calls, next.calls]).toEqual([[], []]);
});

test('a call that is stopped while its question is open is never sent', async () => {
  const stop = new AbortController();
  const { page, tool, run } = start([BUY], async () => {
    stop.abort();
    return true;
  });
  expect(await run(tool, {}, { signal: stop.signal })).toBeUndefined();
  expect(page.commands).toEqual([]);
});

test('a tool keeps its key through a reload, and a rejection goes once its name is registered', () => {
  const { tab, session, tool } = start();
  const page = tab.load([]);
  const rejection = {
    type: 'rejection',
    id: 'r',
    time: 1,
    toolName: 'act',
    serial: 1,
    error: 'Bad',
    stack: '',
  };
  page.send({ type: 'records', records: [rejection] });
  expect(session.frames.top.value.rejections).toHaveLength(1);
  page.register({ declaration: { serial: 2, stack: '' } });
  expect(session.frames.top.value.rejections).toEqual([]);
  expect(session.frames.toolByKey(tool.key).id).not.toBe(tool.id);
});

test.each([
  ['its own module', 'https://shop.test/Admin.tsx', 1, 0],
  ['a module that brings a new name', 'https://shop.test/Other.tsx', 30, 0],
  ['another module', 'https://shop.test/Other.tsx', 1, 1],
])('after a hot reload of %s, the rejections that stand are counted', (_, script, knownSince, count) => {
  const { page, session } = start();
  const stack = 'at https://shop.test/Admin.tsx:3:1';
  page.send({
    type: 'records',
    records: [{ type: 'rejection', id: 'r', time: 10, toolName: 'a b', serial: 1, error: 'Bad', stack }],
  });
  page.send({ type: 'hot-updates', hotUpdates: [{ time: 20, script }] });
  page.register({ name: 'a_b', declaration: { serial: 2, knownSince, stack: '' } });
  expect(session.frames.top.value.rejections).toHaveLength(count);
});

test('what was cleared does not come back with a replayed log', () => {
  const { tab, session } = start();
  const change = (id, time) => ({ type: 'tools', id, time, added: [id], removed: [], changed: [] });
  session.clearTimeline();
  tab
    .load([])
    .send({ type: 'records', isReplay: true, records: [change('old', 1), change('new', Date.now() + 1)] });
  expect(session.timeline.entries.value.map(({ id }) => id)).toEqual(['new']);
});

test("a suite's next step passes over a page that is navigating away", async () => {
  const { tab, session, page } = start();
  let next = page;
  page.onCall = () => {
    tab.beginNavigation();
    setTimeout(() => {
      next = tab.load([{}]);
      next.onCall = () => returned('second');
    });
    return returned('first');
  };
  const step = (id) => ({ id, tool: 'act', input: {}, expect: 'success', result: id });
  const report = await runSuite(session, { name: 'Two pages', steps: [step('first'), step('second')] });
  expect(report.status).toBe('passed');
  expect([page.calls.length, next.calls.length]).toEqual([1, 1]);
});
