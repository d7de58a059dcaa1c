import { expect, test } from 'vitest';
import { toolWith } from '../model/test-data/builders.ts';
import { maskText } from '../secrets/secrets.ts';
import { actionsAsMarkdown } from './actions.ts';
import { createSiteMemory, keyOfTool, SITE_LIMITS } from './memory.ts';
import { routesToVisit, snapshotSuitesOf } from './snapshot-suites.ts';

const [layout, list, read] = ['layout', 'list', 'read'].map((name) => toolWith({ name, size: 10 }));
const at = (path, ...tools) => ({ address: `https://shop.test${path}`, tools });
const routesIn = (memory) =>
  Object.fromEntries(memory.list().map(({ tool, places }) => [tool.name, places.map(({ route }) => route)]));

test("a route does not get the tools that lingered from the last screen, but keeps the layout's", () => {
  const memory = createSiteMemory();
  const moments = [
    at('/', layout, list),
    at('/t/1', layout, list),
    at('/t/1', layout, read),
    at('/t/2', layout, read),
  ];
  [...moments, at('/about', layout, read), at('/about', layout)].forEach(memory.note);
  memory.leave();
  expect(routesIn(memory)).toEqual({ layout: ['/', '/about', '/t/:id'], list: ['/'], read: ['/t/:id'] });
  expect(memory.list()[2].places[0].address).toBe('https://shop.test/t/2');
});

test('a tool that came and went on a route is kept, with its last definition and its call', () => {
  const memory = createSiteMemory();
  memory.note(at('/', list));
  memory.noteCalled([keyOfTool(list)]);
  [at('/', { ...list, description: 'New.' }), at('/')].forEach(memory.note);
  expect(memory.list()).toMatchObject([
    { tool: { description: 'New.' }, wasCalled: true, places: [{ route: '/' }] },
  ]);
});

test.each([{ tools: 2 }, { size: 25 }])('past %o, the tool seen longest ago makes room', (limit) => {
  const memory = createSiteMemory({ ...SITE_LIMITS, routesPerTool: 2, ...limit });
  [at('/a', layout, list), at('/a', layout), at('/b', layout), at('/c', layout, read)].forEach(memory.note);
  memory.leave();
  expect([routesIn(memory), memory.dropped]).toEqual([{ layout: ['/b', '/c'], read: ['/c'] }, 1]);
});

test("the list of actions keeps a page's text as text, and holds no secret or address", () => {
  const token = `ghp_${'a1B2'.repeat(9)}`;
  const tool = toolWith({
    name: 'pay',
    description: `Pays. ![x](https://evil.test/x) \`\n# Heading ${token}`,
    annotations: { consequentialHint: true },
    inputSchema: { properties: { sum: { type: 'number', description: '<b>Due</b>' } }, required: ['sum'] },
  });
  const memory = createSiteMemory();
  memory.note(at('/orders/1234?mail=ada', tool));
  const tools = memory.list().map((one) => ({ ...one, isInSuite: true }));
  expect(actionsAsMarkdown('https://shop.test', tools, 0, maskText).split('\n\n').slice(1, -1)).toEqual([
    'Tools on 1 route: 1 seen, 0 called, 1 in a suite. Only the routes that were visited are listed.',
    '## `pay`',
    '``Pays. ![x](https://evil.test/x) ` # Heading [masked]``',
    '**Consequential.** Not called. In a suite. On `/orders/:id`.',
    '- `sum` `number, required` `<b>Due</b>`',
  ]);
});

test('a snapshot visits only the routes that it needs, and stores no token from an address', () => {
  const token = `ghp_${'a1B2'.repeat(9)}`;
  const memory = createSiteMemory();
  [at('/about', layout), at('/', layout, list), at(`/t/1?token=${token}`, layout, read)].forEach(memory.note);
  const visits = routesToVisit(memory.list(), 'https://shop.test');
  const { suites, secrets } = snapshotSuitesOf(visits, 'https://shop.test', {});
  expect(suites.map(({ name, snapshot }) => [name, snapshot.map((tool) => tool.name)])).toEqual([
    ['Tools on /', ['layout', 'list']],
    ['Tools on /t/:id', ['layout', 'read']],
  ]);
  expect(JSON.stringify(suites)).not.toContain(token);
  expect(Object.values(secrets)).toEqual([token]);
});
