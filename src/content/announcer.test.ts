import { afterEach, expect, test, vi } from 'vitest';
import { createAnnouncer } from './announcer.ts';

function start() {
  vi.useFakeTimers();
  const page = { tools: 2, sent: 0, listeners: {} };
  vi.stubGlobal('chrome', { runtime: { id: 'ours', sendMessage: async () => page.sent++ } });
  vi.stubGlobal('addEventListener', (type, listener) => Object.assign(page.listeners, { [type]: listener }));
  const announcer = createAnnouncer(() => page.tools, new AbortController().signal);
  announcer.schedule();
  return { page, announcer };
}

afterEach(() => vi.useRealTimers());

test('a count is announced once, and tools that came and went unseen not at all', () => {
  const { page, announcer } = start();
  page.tools = 0;
  vi.runAllTimers();
  expect([page.sent, page.listeners]).toEqual([0, {}]);
  page.tools = 1;
  for (const _ of [1, 2]) {
    announcer.schedule();
    vi.runAllTimers();
    announcer.count();
  }
  expect(page.sent).toBe(1);
});

test.each([
  ['goes', (page) => page.listeners.pagehide({ type: 'pagehide', isTrusted: true })],
  ['loses its tools', (page) => Object.assign(page, { tools: 0 }) && vi.runAllTimers()],
])('a frame that was counted before its first announcement says when it %s', (_, change) => {
  const { page, announcer } = start();
  expect(announcer.count()).toBe(2);
  change(page);
  expect([page.sent, announcer.count()]).toEqual([1, 0]);
});
