import { serveOnLoopback } from '../src/cli/open/loopback.ts';
import { expect, pageWith, test } from './support/fixtures.ts';
import { PANELS } from './support/panels.ts';
import { Suites, suitesFile } from './support/suites.ts';

/** A page whose form posts to `action`, and gets the page again with this status. */
async function serveForm(status: number, action = '/') {
  const form = `<form method="post" action="${action}" toolname="send_note" tooldescription="Sends a note" toolautosubmit>
    <input name="text"><button>Send</button></form>`;
  const requests = [];
  const server = await serveOnLoopback(({ method, url }, response) => {
    if (url !== '/favicon.ico') requests.push(method);
    response.writeHead(method === 'POST' ? status : 200, { 'content-type': 'text/html' });
    response.end(`<!doctype html>${pageWith("add('look')", form)}`);
  });
  return { ...server, requests };
}

async function runAll(suites: Suites, all: object[]) {
  await suites.import(suitesFile(all));
  await suites.showList();
  await suites.ui.button('Run all').click();
  await suites.ui.button('Approve and run').click();
}

for (const address of ['/', '/#notes']) {
  test(`loading ${address} afresh does not send a form's POST again`, async ({ page, inspect }) => {
    const server = await serveForm(200, address);
    await page.goto(`${server.origin}/first`);
    const suites = new Suites(await inspect());
    await page.getByRole('button', { name: 'Send' }).click();
    await page.waitForURL(server.origin + address);
    await runAll(suites, [
      { name: 'Send', reload: true, steps: [{ tool: 'send_note', input: { text: 'Hello' } }] },
      { name: 'Look', reload: true, steps: [{ tool: 'look' }] },
    ]);
    await expect(suites.list).toHaveText([/Passed/, /Passed/]);
    expect(server.requests).toEqual(['GET', 'POST', 'GET', 'POST', 'GET']);
    expect(page.url()).toBe(server.origin + address);
    server.close();
  });
}

for (const kind of PANELS) {
  test(`${kind}: a page at a fragment starts afresh with its route and its session storage`, async ({
    page,
    site,
    inspect,
  }) => {
    const script = `const route = location.hash; let calls = 0;
      add('look', { execute: () => ({ route, calls: ++calls, user: sessionStorage.user }) })`;
    await page.goto(`${site.serve('/', pageWith(script))}#/cart`);
    await page.evaluate(() => sessionStorage.setItem('user', 'signed in'));
    const suites = new Suites(await inspect(kind));
    await suites.ui.run('look');
    await expect(suites.ui.result).toContainText('signed in');
    const result = { route: '#/cart', calls: 1, user: 'signed in' };
    await suites.import(suitesFile([{ name: 'Look', reload: true, steps: [{ tool: 'look', result }] }]));
    await suites.approve('Look');
    await expect(suites.verdict).toContainText('Passed 1 passed');
    await suites.expectStatuses(['Passed']);
  });
}

test('a form that the server answers with an error fails its step', async ({ page, inspect }) => {
  const server = await serveForm(500);
  await page.goto(server.origin);
  const ui = await inspect();
  await ui.run('send_note');
  await expect(ui.result).toContainText('The server answered with status 500.');
  const suites = new Suites(ui);
  await suites.import(suitesFile([{ name: 'Send', steps: [{ tool: 'send_note', input: { text: 'Hi' } }] }]));
  await suites.approve('Send');
  await suites.expectStatuses(['Failed']);
  await suites.openStep(0);
  await expect(suites.failures).toContainText('The server answered the form with status 500.');
  server.close();
});

test('a suite starts afresh though the one before it ended by navigating', async ({
  page,
  site,
  inspect,
}) => {
  site.serve('/cart', pageWith("add('other')"));
  const script = "add('look'); add('go', { execute: () => (location.href = '/cart', 'Going') })";
  await page.goto(site.serve('/', pageWith(script)));
  const suites = new Suites(await inspect());
  const steps = [{ tool: 'look' }, { tool: 'go' }];
  await runAll(
    suites,
    ['A', 'B', 'C', 'D'].map((name) => ({ name, reload: true, steps })),
  );
  await expect(suites.list).toHaveText(Array(4).fill(/Passed/));
});

test('a password that is typed twice into a step is stored neither time', async ({ page, site, inspect }) => {
  await page.goto(site.serve('/', pageWith("add('join')")));
  const suites = new Suites(await inspect());
  await suites.import(suitesFile([{ name: 'Join', steps: [{ tool: 'join' }] }]));
  await suites.open('Join');
  await suites.openStep(0);
  await suites.field('Input').fill('{"password": "open-sesame", "again": "open-sesame"}');
  await suites.field('Input').blur();
  await expect(suites.field('Input')).toHaveValue(/\$secret/);
  expect(await suites.export('suites.json', { includeSecrets: true })).not.toContain('open-sesame');
});
