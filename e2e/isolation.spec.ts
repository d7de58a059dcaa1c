import { expect, pageWith, test } from './support/fixtures.ts';

test('a shared browser keeps nothing of the test before', async ({
  page,
  site,
  context,
  inspect,
  testBrowser,
}) => {
  const url = site.serve('/', pageWith("add('ping')"));
  await page.goto(url);
  const ui = await inspect();
  await inspect('devtools');
  await context.newPage();
  const store = async () => {
    localStorage.kept = sessionStorage.kept = 'yes';
    await new Promise((resolve) => indexedDB.open('kept').addEventListener('success', resolve));
    await globalThis.chrome?.storage?.local.set({ kept: true });
    await globalThis.chrome?.storage?.session.set({ kept: true });
  };
  await Promise.all([page.evaluate(store), ui.panel.evaluate(store)]);
  await context.addCookies([{ name: 'kept', value: 'yes', url }]);
  const heard = [];
  context.on('request', (request) => heard.push(request.url()));

  await testBrowser.reset();

  expect(context.pages().map((open) => open.url())).toEqual(['about:blank']);
  const [tab] = context.pages();
  expect(await tab.evaluate('history.length')).toBe(1);
  await tab.goto(url);
  const { panel } = await inspect('side', tab);
  const read = async () => [
    localStorage.kept,
    sessionStorage.kept,
    (await indexedDB.databases()).find(({ name }) => name === 'kept'),
    (await globalThis.chrome?.storage?.local.get())?.kept,
    (await globalThis.chrome?.storage?.session.get())?.kept,
  ];
  for (const world of [tab, panel]) expect(await world.evaluate(read)).toEqual(Array(5).fill(undefined));
  expect([await context.cookies(), heard]).toEqual([[], []]);
});
