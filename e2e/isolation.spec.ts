import { expect, pageWith, test } from './support/fixtures.ts';
import { inContentWorlds } from './support/stand-ins.ts';

const store = async () => {
  localStorage.kept = sessionStorage.kept = 'yes';
  await new Promise((resolve) => indexedDB.open('kept').addEventListener('success', resolve));
  await globalThis.chrome?.storage?.local.set({ kept: true });
  await globalThis.chrome?.storage?.session.set({ kept: true });
};

const read = async () => [
  localStorage.kept,
  sessionStorage.kept,
  (await indexedDB.databases()).find(({ name }) => name === 'kept'),
  (await globalThis.chrome?.storage?.local.get())?.kept,
  (await globalThis.chrome?.storage?.session.get())?.kept,
];

test.describe(() => {
  test.use({ sharedSidePanel: false });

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
    for (const world of [tab, panel]) expect(await world.evaluate(read)).toEqual(Array(5).fill(undefined));
    expect([await context.cookies(), heard]).toEqual([[], []]);
  });
});

test('a shared devtools window keeps no panel, history or storage of the test before', async ({
  page,
  site,
  context,
  inspect,
  testBrowser,
}) => {
  const url = site.serve('/', pageWith("add('ping')"));
  await page.goto(url);
  const { panel } = await inspect('devtools');
  await Promise.all([page.evaluate(store), panel.evaluate(store)]);
  await page.goto(site.serve('/away', '', { origin: site.crossOrigin }));
  await page.route(url, (route) => route.abort());
  const heard = [];
  page.on('request', (request) => heard.push(request.url()));

  await testBrowser.reset();

  expect(context.pages()).toEqual([page, panel.page()]);
  expect([page.url(), await page.evaluate('history.length')]).toEqual(['about:blank', 1]);
  expect(await panel.evaluate('document.scripts.length')).toBe(0);
  await page.goto(url);
  await (await inspect('devtools')).expectTools(['ping']);
  for (const world of [page, panel]) expect(await world.evaluate(read)).toEqual(Array(5).fill(undefined));
  expect(heard).toEqual([]);

  await page.addInitScript('var lasting = true');
  await testBrowser.reset();
  expect([page.isClosed(), context.pages().length]).toEqual([true, 1]);
});

test('a shared side panel keeps nothing stored, and leaves a tab alone until it is asked for', async ({
  site,
  context,
  extension,
  inspect,
  testBrowser,
}) => {
  const first = await inspect();
  await first.panel.evaluate(store);
  await testBrowser.reset();
  expect(await first.panel.evaluate(read)).toEqual(Array(5).fill(undefined));
  const tab = testBrowser.firstTab;
  await tab.goto(site.serve('/', pageWith("add('ping')")));
  const isRead = async () =>
    (await inContentWorlds(tab, extension.id, 'webmcpBridge.isReading()')).includes(true);
  await expect(first.view).not.toContainText('ping');
  expect(await isRead()).toBe(false);

  const second = await inspect('side', tab);
  await second.expectTools(['ping']);
  expect([second.panel === first.panel, await isRead()]).toEqual([true, true]);

  await testBrowser.share(undefined);
  expect(context.pages()).toEqual([tab]);
});
