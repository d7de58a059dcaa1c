import { expect, test, vi } from 'vitest';
import { returned } from '../../core/model/call.ts';
import { now } from '../../core/util/clock.ts';
import { createFormCalls } from './form-calls.ts';
import { createCallObserver } from './observed-calls.ts';
import { createOpenCalls } from './open-calls.ts';
import { createOwnCalls } from './own-calls.ts';

const form = {};
const snapshot = (parts = {}) => ({
  form,
  name: 'act',
  submitsItself: false,
  input: '{"held":1}',
  passwordFields: [],
  passwords: [],
  ...parts,
});
const submission = (defaultPrevented) => ({ event: { defaultPrevented }, target: 'self' });

/** A document with the one tool `act`. The test plays the browser, the hook and the DOM. */
function start({ isForm = false, isCurrent = true } = {}) {
  const log = new Map();
  const [answer, read] = [Promise.withResolvers(), Promise.withResolvers()];
  const tool = { name: 'act', revision: 1, kind: isForm ? 'form' : 'script', reporter: 'browser' };
  const catalog = {
    entries: new Map([['act', { tool, form: isForm ? form : undefined }]]),
    status: { access: 'ready' },
    source: { call: vi.fn(() => answer.promise) },
    isCurrent: () => isCurrent,
    refresh: vi.fn(() => read.promise),
  };
  const leaving = { since: undefined };
  const calls = createOpenCalls(
    { newId: () => `other ${log.size}`, write: (record) => log.set(record.id, record) },
    catalog,
  );
  const forms = createFormCalls(calls);
  const observer = createCallObserver(calls, forms, leaving);
  const own = createOwnCalls(calls, catalog);
  return {
    ...{ catalog, answer, read, forms, own, leaving, observer },
    run: (id = 'own') =>
      own.run({ type: 'call', id, name: 'act', revision: 1, input: '{}', caller: 'inspector' }),
    report: (type, parts) => observer.onReport({ type, id: 1, name: 'act', time: now(), ...parts }),
    records: () => [...log.values()],
    statuses: () => [...log.values()].map(({ caller, outcome }) => `${caller} ${outcome.status}`),
  };
}

test("a call runs once, with no read, and takes the browser's answer over the hook's", async () => {
  const { catalog, answer, run, report, records } = start();
  const ended = run();
  report('started', { input: '{}' });
  report('ended', { result: returned('forged') });
  answer.resolve(returned('real'));
  await ended;
  expect(records()).toMatchObject([{ reachedTool: true, outcome: { text: 'real' } }]);
  expect([catalog.source.call.mock.calls.length, catalog.refresh.mock.calls.length]).toEqual([1, 0]);
});

test.each([
  ['the tool is replaced', ({ catalog }) => catalog.entries.set('act', { tool: { revision: 2 } })],
  ['the tool is removed', ({ catalog }) => catalog.entries.clear()],
  ['the call is cancelled', ({ own }) => own.cancel('own')],
  ['the page goes', ({ own }) => own.refuseUnsent()],
])('nothing runs if %s while the tool is being made sure of', async (_, interrupt) => {
  const rig = start({ isCurrent: false });
  const ended = rig.run();
  interrupt(rig);
  rig.read.resolve();
  await ended;
  expect(rig.statuses()).toEqual(['inspector refused']);
  expect(rig.catalog.source.call).not.toHaveBeenCalled();
});

test.each([
  [false, 'refused'],
  [true, 'failed'],
])(
  'a stale handle is "not run" only if the tool was not reached (reached: %s)',
  async (isReached, status) => {
    const { answer, run, report, statuses, catalog } = start();
    const ended = run();
    if (isReached) report('started', { input: '{}' });
    answer.reject(new DOMException('Gone', 'NotFoundError'));
    await ended;
    expect(statuses()).toEqual([`inspector ${status}`]);
    expect(catalog.source.call).toHaveBeenCalledOnce();
  },
);

test.each([
  ['during the call', () => now(), 'returned'],
  ['before it', () => 1, 'running'],
])("the tool's own answer counts if a navigation began %s", (_, since, status) => {
  const { run, report, leaving, statuses } = start();
  void run();
  report('started', { input: '{}' });
  leaving.since = since();
  report('ended', { result: returned('leaving') });
  expect(statuses()).toEqual([`inspector ${status}`]);
});

test('calls to one tool by us, the page and an agent each get their own ending', () => {
  const { run, report, statuses } = start();
  void run();
  report('page-called', { id: 9 });
  report('started', { id: 1, input: '{"by":"page"}' });
  report('started', { id: 2, input: '{"by":"agent"}' });
  report('started', { id: 3, input: '{}' });
  report('aborted', { id: 2 });
  report('ended', { id: 1, result: returned('x') });
  expect(statuses()).toEqual(['inspector running', 'page running', 'external cancelled']);
  report('page-received', { id: 9, error: 'UnknownError' });
  expect(statuses()).toEqual(['inspector running', 'page failed', 'external cancelled']);
});

test('a form call that the browser turned down has no input, and leaves the form free', () => {
  const { forms, run, records, statuses } = start({ isForm: true });
  forms.onActivated(snapshot(), false);
  void run();
  expect(statuses()).toEqual(['external failed', 'inspector waiting']);
  expect(records()[0].input).toBeUndefined();
});

test('a form takes one call at a time, and another caller takes it over', async () => {
  const { forms, run, statuses, records } = start({ isForm: true });
  void run();
  forms.onActivated(snapshot(), true);
  await run('second');
  forms.onActivated(snapshot(), true);
  expect(statuses()).toEqual(['inspector unknown', 'inspector refused', 'external waiting']);
  expect(records()[2]).toMatchObject({ input: '{"held":1}', isInputFromForm: true });
});

test.each([
  ['navigates', false, [], 'navigated'],
  ['is not answered', true, [], 'failed'],
  ['is answered later', true, ['form-responding'], 'running'],
  ['is answered', true, ['form-responding', 'form-responded'], 'returned'],
])(
  "an agent's form that %s is known to be submitted, with its passwords",
  (_, isPrevented, reports, status) => {
    const { forms, report, records } = start({ isForm: true });
    const automatic = snapshot({ submitsItself: true, passwords: ['hunter2'] });
    const conclude = forms.onSubmit(automatic, submission(isPrevented), true);
    forms.onActivated(automatic, false);
    for (const type of reports) report(type, { result: returned('ok') });
    conclude();
    expect(records()).toMatchObject([{ wasSubmitted: true, passwords: ['hunter2'], outcome: { status } }]);
  },
);
