import { expect, test } from 'vitest';
import { callWith, TOP, toolWith } from '../model/test-data/builders.ts';
import { routeOf } from './route.ts';
import { calledKeys, coverageOf, keysInSuites, siteToolsOf } from './site-tools.ts';

test.each([
  ['/', '/'],
  ['/index.html?tab=2#top', '/'],
  ['/stock/', '/stock'],
  ['/tickets/T-101', '/tickets/:id'],
  ['/orders/7/lines/12.html', '/orders/:id/lines/:id'],
  ['/files/0b9e3c1a-52f4-4c0e-9d7a-3f1e8b6c2a90', '/files/:id'],
  ['/dp/B08N5WRWNW', '/dp/:id'],
  ['/docs/aKxQpzLmN4bVcXsWertY', '/docs/:id'],
  ['/people/ada%40shop.test', '/people/:id'],
  ['/api/v2/oauth2/2fa/i18n', '/api/v2/oauth2/2fa/i18n'],
  ['/%E8%A8%AD%E5%AE%9A', '/%E8%A8%AD%E5%AE%9A'],
  ['/#/', '/'],
  ['/#/tickets/T-102?tab=notes', '/#/tickets/:id'],
  ['/app/#!/admin', '/app#/admin'],
])('the route of %s is %s', (path, route) => {
  expect(routeOf(`https://shop.test${path}`)).toBe(route);
});

test('an address without a path is one short route', () => {
  expect(['about:blank', 'data:text/html,<p>1'].map(routeOf)).toEqual(['about:blank', 'data:']);
});

test("a site's tools come once each, with their routes and coverage", () => {
  const site = TOP.origin;
  const page = (path: string, ...names: string[]) => ({
    address: site + path,
    tools: names.map((name) => ({ name, origin: site })),
  });
  const calls = [
    callWith({ tool: toolWith({ name: 'read' }) }),
    callWith({ tool: toolWith({ name: 'open' }), outcome: { status: 'refused', reason: '' } }),
  ];
  const step = (tool: string, skip: boolean) => ({
    id: tool,
    tool,
    input: {},
    expect: 'success' as const,
    skip,
  });
  const tools = siteToolsOf(
    [page('/', 'open'), page('/tickets/1', 'read', 'open'), page('/tickets/2', 'read')],
    calledKeys(calls),
    keysInSuites([{ steps: [step('open', false), step('read', true)] }], site),
  );
  expect(tools).toMatchObject([
    { name: 'open', places: [{ route: '/' }, { route: '/tickets/:id' }], wasCalled: false, isInSuite: true },
    { name: 'read', places: [{ address: `${site}/tickets/2` }], wasCalled: true, isInSuite: false },
  ]);
  expect(coverageOf(tools)).toEqual({ seen: 2, called: 1, inSuite: 1 });
});
