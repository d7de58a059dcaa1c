import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { mergeTests } from '@playwright/test';
import { expect, pageWith } from './support/fixtures.ts';
import { type Launcher, test as withLauncher } from './support/launcher.ts';
import { expectGoodLook } from './support/look.ts';
import { ROUTE_TOOLS, test as withApp } from './support/react-app.ts';
import { exported, suitesFile } from './support/suites.ts';

const test = mergeTests(withLauncher, withApp);

const check = (launcher: Launcher, args: string[]) =>
  launcher.run(['check', ...args], { headed: true }).ended;

async function fileIn({ folder }: Launcher, name: string, text: string) {
  await writeFile(path.join(folder, name), text);
  return path.join(folder, name);
}

test('one command crawls, tests and probes a React app, and writes one page about it', async ({
  page,
  reactApp,
  launcher,
}) => {
  test.slow();
  const app = await reactApp('production');
  const steps = [{ goto: '/stock' }, { tool: 'list_stock' }];
  const output = path.join(launcher.folder, 'report.html');
  const run = await check(launcher, [
    app.url(),
    ...['--crawl', '--probe', '--wait=1', '--require=list_stock', '--require=refund', '--format=html'],
    `--output=${output}`,
    `--storage-state=${await fileIn(launcher, 'state.json', JSON.stringify(app.storageState))}`,
    `--suite=${await fileIn(launcher, 'suite.json', suitesFile([{ name: 'Stock', url: '/', steps }]))}`,
  ]);
  expect(run.code).toBe(1);
  for (const [route, tools] of Object.entries(ROUTE_TOOLS))
    expect(run.output).toContain(`  ${route}\n    ${tools.length} tools: ${tools.join(', ')}\n`);
  expect(run.output).toContain('Suite "Stock": passed');
  expect(run.output).toContain('Tools: 11 seen, 5 called, 1 in a suite.');
  expect(run.output.match(/The required tool \w+/g)).toEqual(['The required tool refund']);
  expect(app.server.requests.filter((request) => /^(?!GET)|logout|T-104/.test(request))).toEqual([]);

  await page.goto(pathToFileURL(output).href);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Fail');
  await expect(page.getByRole('row', { name: '/tickets/:id' })).toContainText('read_ticket');
  await expect(page.getByRole('row', { name: 'purge_tickets consequential' })).toContainText(
    '541 / 500, over',
  );
  const thrown = `Admin.tsx:${app.lineOf('Admin.tsx', 'settings.report.title')}`;
  await expect(page.getByRole('listitem').filter({ hasText: thrown })).toContainText('On /admin');
  await page.locator('summary', { hasText: 'search_tickets' }).click();
  for (const colorScheme of ['light', 'dark'] as const) {
    await page.emulateMedia({ colorScheme });
    await expectGoodLook(page, `html-report-${colorScheme}`);
  }
});

test('an expired login cannot be inspected, and without a login the report says where it landed', async ({
  reactApp,
  launcher,
}) => {
  const app = await reactApp('production');
  const args = [app.url('/stock'), '--format=json'];
  const expired = await fileIn(launcher, 'state.json', '{"cookies":[],"origins":[]}');
  const refused = await check(launcher, [...args, `--storage-state=${expired}`, '--allow-incomplete']);
  const pages = [{ url: app.url('/stock'), finalUrl: app.url('/login'), looksLikeSignIn: true }];
  expect([refused.code, JSON.parse(refused.output)]).toMatchObject([
    2,
    { problem: expect.stringContaining('login has probably expired'), pages },
  ]);
  const anonymous = await check(launcher, args);
  expect([anonymous.code, JSON.parse(anonymous.output)]).toMatchObject([1, { pages }]);
});

test('a crawl reaches routes that only the client knows, and gates on what is not muted', async ({
  site,
  launcher,
}) => {
  const wordy = (name: string) => `add('${name}', { description: 'x'.repeat(501) })`;
  const links = ['/inner', '/#/hash', '/plain', '/broken'].map((to) => `<a href="${to}">Go</a>`).join('');
  const home = pageWith(
    `${wordy('everywhere')}; if (location.hash) ${wordy('in_hash')};
    addEventListener('click', (event) => {
      if (event.target.pathname !== '/inner') return;
      event.preventDefault();
      history.pushState(null, '', '/inner');
      add('inner');
    })`,
    links,
  );
  const args = [site.serve('/', home), site.serve('/plain', '<p>No tools'), '--crawl', '--format=json'];
  const run = await check(launcher, [...args, '--mute=tool-description-budget:in_hash']);
  const { pages, audit } = JSON.parse(run.output);
  expect(
    pages.map(({ url, status, tools }) => [url.slice(site.origin.length), status, tools.length]),
  ).toEqual([
    ['/', 'inspected', 1],
    ['/plain', 'inspected', 0],
    ['/inner', 'inspected', 2],
    ['/#/hash', 'inspected', 2],
    ['/broken', 'skipped', 0],
  ]);
  expect(audit.findings.filter(({ level }) => level === 'error')).toMatchObject([
    { tool: 'everywhere', pages: ['/', '/inner', '/#/hash'].map((route) => site.origin + route) },
  ]);
  expect([run.code, audit.muted]).toEqual([
    1,
    [{ rule: 'tool-description-budget', tool: 'in_hash', findings: 1 }],
  ]);
});

test('the panel mutes one tool on one local file, once for a double click, and exports the same page', async ({
  page,
  inspect,
  launcher,
}) => {
  const text = pageWith("for (const name of ['a', 'b']) add(name, { description: '<b>x'.repeat(200) })");
  const [first, second] = await Promise.all(['1.html', '2.html'].map((name) => fileIn(launcher, name, text)));
  await page.goto(pathToFileURL(first).href);
  const ui = await inspect();
  await ui.show('Audit');
  await ui.view.getByRole('combobox', { name: 'Group by' }).selectOption('rule');
  await ui.view.getByRole('option', { name: /^Tool description over budget/ }).click();
  await expectGoodLook(ui.panel, 'mute-buttons');
  const mute = ui.button('Mute for tool a: tool-description-budget');
  const { x, y } = await mute.boundingBox();
  await mute.click();
  await expect(mute).toBeHidden();
  // The second click of a double click, on the button that has moved under the pointer.
  await ui.panel.mouse.move(x + 9, y + 9);
  await ui.panel.mouse.down({ clickCount: 2 });
  await ui.panel.mouse.up({ clickCount: 2 });
  await ui.button('All findings').click();
  await ui.panel.getByText('Muted: 1 finding of 1 rule').click();
  await expectGoodLook(ui.panel, 'muted-tool');

  const report = await exported(ui, 'Export as HTML');
  expect(report).toContain('Found 1 error');
  expect(report).toContain('tool-description-budget:a</code>: 1 finding');
  expect(report).not.toContain('<b>');

  await page.goto(pathToFileURL(second).href);
  await expect(ui.view.getByRole('status')).toContainText('Fail 2 errors');
});
