import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import { mergeTests } from '@playwright/test';
import { runExported, writeExported } from './support/exported.ts';
import { expect, PANELS, pageWith } from './support/fixtures.ts';
import { test as withLauncher } from './support/launcher.ts';
import { expectGoodLook } from './support/look.ts';
import { test as withReactApp } from './support/react-app.ts';
import { Suites, suitesFile } from './support/suites.ts';

const test = mergeTests(withLauncher, withReactApp);

async function saveAllCalls(ui, name) {
  await ui.show('Calls');
  await ui.button('Select calls for a suite').click();
  await ui.button('Select all').click();
  await ui.button('Save to suite').first().click();
  await new Suites(ui).field('Name').fill(name);
}

test('a suite recorded across routes gets the same verdicts in the panel, in check and in sharded exported tests', async ({
  page,
  reactApp,
  inspect,
  launcher,
  profile,
}) => {
  test.slow();
  const app = await reactApp('production');
  await app.open(page, '/?view=all#top');
  const ui = await inspect();
  const suites = new Suites(ui);
  await ui.open('open_ticket');
  await ui.panel.getByRole('textbox', { name: /^id/ }).fill('T-101');
  await ui.run();
  await ui.run('read_ticket');
  await expect(ui.result).toContainText('Grinder jams');
  await page.getByRole('link', { name: 'Stock' }).click();
  await ui.open('set_reorder_level');
  await page.webmcp.callTool('set_reorder_level', { item: 'Oat milk', level: 18 });
  await saveAllCalls(ui, 'Restock');
  await suites.dialog.getByRole('checkbox', { name: 'shows "Oat milk Reorder at 18"' }).check();
  await suites.dialog.getByRole('checkbox', { name: 'hides "Oat milk Status Enough"' }).check();
  await expect(suites.dialog).not.toContainText(/After read_ticket|hides "Tickets"/);
  await expectGoodLook(ui.panel, 'travel-save');
  await ui.button('Save').click();

  const [recorded] = JSON.parse(await suites.export('suites.json')).suites;
  expect(recorded.url).toBe('/?view=all#top');
  expect(recorded.steps.map(({ tool, goto }) => tool ?? goto)).toEqual([
    'open_ticket',
    'read_ticket',
    '/stock',
    'set_reorder_level',
  ]);
  // The tab is on /stock, with the level already set.
  await suites.open('Restock');
  await ui.button('Run').click();
  await suites.expectStatuses(['Passed', 'Passed', 'Passed', 'Passed']);

  const setLevel = { tool: 'set_reorder_level', input: { item: 'Oat milk', level: 180 } };
  const written = [
    {
      // The level lasts only as long as the document. No link leads to the query.
      name: 'State',
      url: '/stock',
      steps: [
        setLevel,
        { goto: '/stock?sort=name', clientSide: true, page: { shows: ['Reorder at 180', 'Low'] } },
        { goto: '/stock', page: { shows: 'Reorder at 180' } },
        { goto: '/tickets/T-102', clientSide: true, page: { shows: 'Late delivery', hides: 'Oat milk' } },
        { goto: '/stock', clientSide: false, page: { shows: 'Oat milk Reorder at 12', hides: 'Low' } },
      ],
    },
    {
      name: 'Wrong',
      url: '/stock',
      steps: [{ ...setLevel, waitMs: 1000, page: { shows: 'Reorder at 18', hides: 'Low' } }],
    },
  ];
  const WRONG = /does not show "Reorder at 18" after 1.*still shows "Low" after 1/s;
  await suites.import(suitesFile(written, { version: 2 }));
  await suites.approve('State');
  await suites.expectStatuses(Array(5).fill('Passed'));
  await suites.approve('Wrong');
  await expect(suites.verdict).toContainText('Failed');
  await suites.openStep(0);
  await expect(suites.failures).toContainText(WRONG);

  const [file, login] = ['suites.json', 'login.json'].map((name) => path.join(launcher.folder, name));
  await writeFile(file, await suites.export('suites.json'));
  await writeFile(login, JSON.stringify(app.storageState));
  const args = ['check', app.url('/admin'), '--wait=0', '--suite', file, '--storage-state', login];
  const { output } = await launcher.run(args, { headed: true }).ended;
  expect(output).toMatch(/"Restock": passed.*3\. goto \/stock.*"State": passed.*"Wrong": failed/s);
  expect(output).toMatch(WRONG);

  const folder = await writeExported(suites, profile, { storageState: login });
  expect(await runExported(folder, {}, [], ['--fully-parallel', '--shard=1/2'])).toEqual({
    Restock: 'passed',
    State: 'passed',
  });
  expect(await runExported(folder, {}, [], ['--fully-parallel', '--shard=2/2'])).toEqual({
    Wrong: expect.stringMatching(WRONG),
  });
});

for (const kind of PANELS) {
  test(`${kind} panel: page loads are recorded without their secrets, and addresses and checks can be edited`, async ({
    page,
    site,
    inspect,
  }) => {
    const second = '/second?token=tok-93f8a1c07b';
    site.serve('/second', pageWith(`add('leave', { execute: () => void location.assign('/third') })`));
    site.serve('/third', pageWith(`add('last')`, '<p hidden>Hidden</p><label>Cups <input value=3></label>'));
    await page.goto(site.serve('/', pageWith(`add('first')`, `<a href="${second}">On</a>`)));
    const ui = await inspect(kind);
    const suites = new Suites(ui);
    await ui.run('first');
    await expect(ui.result).toContainText('Returned');
    await page.getByRole('link').click();
    await ui.run('leave');
    await ui.run('last');
    await expect(ui.result).toContainText('Returned');
    await saveAllCalls(ui, 'Pages');
    await ui.button('Save').click();
    await suites.open('Pages');
    await expect(suites.steps).toHaveText([
      /first/,
      /Go to \/second\?token={\$secret:TOKEN}/,
      /leave/,
      /last/,
      /^Snap/,
    ]);

    await suites.openStep(3);
    await ui.button('Add a goto step').click();
    await suites.field('Go to').fill('//example.com/');
    await suites.field('Page shows').fill('Cups 3');
    await suites.field('Page hides').fill('Hidden');
    await expect(ui.view).toContainText("Not saved. An address is on the suite's own site");
    await expectGoodLook(ui.panel, `${kind}-goto`);
    await suites.field('Go to').fill('/third#end');
    await ui.button('Suite settings').click();
    await expect(suites.field('Starts at')).toHaveValue('/');
    await expectGoodLook(ui.panel, `${kind}-start`);
    await ui.button('Run').click();
    await ui.button('Start').click();
    await suites.expectStatuses(Array(5).fill('Passed'));
    expect(page.url()).toMatch(/\/third#end$/);
    const exported = await suites.export('suites.json');
    expect(exported).not.toContain('tok-93');
    expect(JSON.parse(exported).suites[0].steps[4].page).toEqual({ shows: 'Cups 3', hides: 'Hidden' });
  });
}
