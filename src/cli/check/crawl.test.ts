import { expect, test, vi } from 'vitest';
import { createFrontier } from '../../core/check/frontier.ts';
import { visitAll } from './crawl.ts';
import { progressOn } from './progress.ts';
import { createTabPool } from './tab-pool.ts';

const SITE = 'https://shop.test';

test('the same pages are picked whichever loads first', async () => {
  const LINKS = { '/': ['/slow', '/fast'], '/slow': ['/a'], '/fast': ['/b'] };
  let releaseSlow = () => {};
  async function visit({ url, from }) {
    const path = url.slice(SITE.length);
    if (path === '/slow') await new Promise((resolve) => (releaseSlow = resolve));
    if (path === '/fast') setImmediate(releaseSlow);
    const links = (LINKS[path] ?? []).map((to) => ({ url: SITE + to, text: '' }));
    return { url, from, arrival: { address: url }, links };
  }
  const visits = await visitAll([`${SITE}/`], visit, createFrontier([`${SITE}/`], 4), () => {});
  expect(visits.map(({ url }) => url.slice(SITE.length))).toEqual(['/', '/slow', '/fast', '/a']);
});

test('a pool opens no more tabs than its size, but for those that it had to close', async () => {
  const close = vi.fn();
  const newTab = vi.fn(async () => ({ close }));
  const withTab = createTabPool({ newTab }, 2);
  await Promise.all(
    [0, 1, 2, 3, 4, 5].map((n) =>
      withTab(
        async () => n,
        (result) => result !== 1,
      ),
    ),
  );
  expect([newTab.mock.calls.length, close.mock.calls.length]).toEqual([3, 1]);
});

test('progress is one inert line on a terminal, and nothing in a log', () => {
  vi.stubEnv('TERM', 'xterm');
  const written = (isTTY) => {
    const write = vi.fn();
    progressOn({ isTTY, columns: 16, write, cursorTo() {}, clearLine() {} })('a\n\x1b[2J and much more');
    return write.mock.calls.flat();
  };
  expect([written(true), written(false)]).toEqual([['a ⟨U+001B⟩[2J a'], []]);
});
