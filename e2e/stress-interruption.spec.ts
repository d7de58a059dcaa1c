import { expect, pageWith, runsOn, test } from './support/fixtures.ts';

const SLOW = pageWith("add('slow', { execute: () => new Promise((resolve) => (finish = resolve)) })");

async function startSlowCall(ui, page) {
  await ui.run('slow');
  await expect.poll(() => runsOn(page)).toEqual(['slow']);
}

// These break what a shared panel relies on.
test.use({ sharedSidePanel: false });

test('a call survives the service worker stopping', async ({ page, site, inspect, extension }) => {
  await page.goto(site.serve('/', SLOW));
  const ui = await inspect();
  await startSlowCall(ui, page);
  await extension.stopWorker();
  await page.evaluate("finish('late answer')");
  await expect(ui.result).toContainText('late answer');
});

test('a tab that crashes during a call gives an unknown outcome, and works after a reload', async ({
  page,
  site,
  inspect,
  context,
}) => {
  await page.goto(site.serve('/', SLOW));
  const ui = await inspect();
  await startSlowCall(ui, page);
  const cdp = await context.newCDPSession(page);
  cdp.send('Page.crash').catch(() => {});
  await expect(ui.result).toContainText('Outcome unknown');
  await ui.backToList();
  await expect(ui.view).toContainText('Not connected');
  await ui.panel.evaluate(() => chrome.tabs.reload());
  await ui.expectTools(['slow']);
});

test('closing a tab during a call leaves the side panel working on the next tab', async ({
  page,
  site,
  inspect,
  context,
}) => {
  await page.goto(site.serve('/', pageWith("add('other')")));
  const second = await context.newPage();
  await second.goto(site.serve('/slow', SLOW));
  const ui = await inspect('side', second);
  await startSlowCall(ui, second);
  await second.close();
  await ui.run('other');
  await expect(ui.result).toContainText('Returned');
});

test('reloading the extension during a call neither repeats it nor leaves the page unreachable', async ({
  page,
  site,
  inspect,
  extension,
}) => {
  await page.goto(site.serve('/', SLOW));
  await startSlowCall(await inspect(), page);
  await extension.load();
  await page.evaluate("finish('unheard')");
  const ui = await inspect();
  await ui.run('slow');
  await expect.poll(() => runsOn(page)).toEqual(['slow', 'slow']);
  await page.evaluate("finish('heard')");
  await expect(ui.result).toContainText(/Returned.*sheard$/);
});

test('two windows, each with both panels, keep to their own tabs', async ({
  page,
  site,
  inspect,
  context,
  extension,
}) => {
  const html = (name) => pageWith(`add('${name}', { execute: () => 'from ${name}' })`);
  await page.goto(site.serve('/', html('first')));
  const opened = context.waitForEvent('page');
  await extension.cdp.send('Target.createTarget', {
    url: site.serve('/second', html('second')),
    newWindow: true,
  });
  const windows = { first: page, second: await opened };
  const panels = [];
  for (const [name, tab] of Object.entries(windows)) {
    for (const kind of ['side', 'devtools']) panels.push([name, await inspect(kind, tab)]);
  }
  for (const [name, ui] of panels) {
    await ui.expectTools([name]);
    await ui.run(name);
    await expect(ui.result).toContainText(`from ${name}`);
  }
  for (const [name, tab] of Object.entries(windows)) expect(await runsOn(tab)).toEqual([name, name]);
});

test('the list goes on after a navigation that turns into a download', async ({ page, site, inspect }) => {
  const file = site.serve('/report', 'text', { headers: { 'content-disposition': 'attachment' } });
  await page.goto(
    site.serve('/', pageWith(`add('save', { execute() { location.assign('${file}'); add('saved') } })`)),
  );
  const ui = await inspect();
  await ui.run('save');
  await ui.run('saved');
  await expect(ui.result).toContainText('Returned');
});
