import { expect, test } from 'vitest';
import { scopeOf } from './scope.ts';

test.each([
  ['http://localhost:3000/a', true],
  ['https://app.localhost/', true],
  ['http://[::1]:8080/', true],
  ['https://shop.test/cart', true],
  ['https://login.test/', true],
  ['http://shop.test/', false],
  ['https://shop.test:8443/', false],
  ['https://shop.test.other.test/', false],
  ['https://localhost@other.test/', false],
  ['http://127.0.0.1.other.test/', false],
  ['blob:https://shop.test/1', false],
  ['file://localhost/page.html', false],
  ['chrome://localhost/', false],
  ['data:text/html,hi', false],
  ['nonsense', false],
])('%s may be opened: %s', (url, mayOpen) => {
  expect(scopeOf('https://shop.test/', ['https://login.test'], []).mayOpen(url)).toBe(mayOpen);
});

test('a local file grants its own folder and no other', () => {
  const { mayOpen } = scopeOf('file:///site/index.html', [], []);
  const urls = [
    'file:///site/a/b.html',
    'file:///site/../key',
    'file:///site/%2e%2e/key',
    'file:///site2/a.html',
  ];
  expect(urls.map(mayOpen)).toEqual([true, false, false, false]);
});

test('a bare name holds on the start address, or without one on loopback', () => {
  const [bare, spelt] = [{ tool: 'buy' }, { tool: 'pay', origin: 'https://pay.test' }];
  const allowedOn = (start, url) => scopeOf(start, ['https://live.test'], [bare, spelt]).allowedOn(url);
  expect(allowedOn('https://shop.test/', 'https://shop.test/cart')).toEqual([bare, spelt]);
  expect(allowedOn('https://shop.test/', 'http://localhost/')).toEqual([spelt]);
  expect(allowedOn(undefined, 'http://localhost/')).toEqual([bare, spelt]);
  expect(allowedOn(undefined, 'https://live.test/')).toEqual([spelt]);
});
