import { serveOnLoopback } from '../src/cli/loopback.ts';
import { expect, pageWith, test } from './support/fixtures.ts';
import { Suites, suitesFile } from './support/suites.ts';

const FORM = `<form method="post" toolname="send_note" tooldescription="Sends a note" toolautosubmit>
  <input name="text"><button>Send</button></form>`;

/** A page whose form posts to its own address, and gets the page again with this status. */
async function serveForm(status: number) {
  const posts = [];
  const server = await serveOnLoopback(({ method, url }, response) => {
    if (method === 'POST') posts.push(url);
    response.writeHead(method === 'POST' ? status : 200, { 'content-type': 'text/html' });
    response.end(`<!doctype html>${pageWith("add('look')", FORM)}`);
  });
  return { ...server, posts };
}

async function runAll(suites: Suites, all: object[]) {
  await suites.import(suitesFile(all));
  await suites.showList();
  await suites.ui.button('Run all').click();
  await suites.ui.button('Approve and run').click();
}

test("loading the page afresh does not send a form's POST again", async ({ page, inspect }) => {
  const server = await serveForm(200);
  await page.goto(server.origin);
  const suites = new Suites(await inspect());
  await runAll(suites, [
    { name: 'Send', steps: [{ tool: 'send_note', input: { text: 'Hello' } }] },
    { name: 'Look', reload: true, steps: [{ tool: 'look' }] },
  ]);
  await expect(suites.list).toHaveText([/Passed/, /Passed/]);
  expect(server.posts).toEqual(['/']);
  server.close();
});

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
