import { readFile } from 'node:fs/promises';
import { expect } from './support/fixtures.ts';
import { expectGoodLook, SHAPES } from './support/look.ts';
import { ROUTE_TOOLS, test } from './support/react-app.ts';
import { Suites } from './support/suites.ts';

const ALL_TOOLS = [...new Set(Object.values(ROUTE_TOOLS).flat())].sort();

async function walk(page, ui) {
  await ui.expectTools(ROUTE_TOOLS['/']);
  for (const [link, route] of [
    ['T-102', '/tickets/T-101'],
    ['Tickets', '/'],
    ['T-101', '/tickets/T-101'],
    ['Admin', '/admin'],
    ['Stock', '/stock'],
  ]) {
    await page.getByRole('link', { name: link }).click();
    await ui.expectTools(ROUTE_TOOLS[route]);
  }
}

test("a panel remembers a React app's tools by route, and lists, audits and exports them", async ({
  page,
  reactApp,
  inspect,
}) => {
  const app = await reactApp('production');
  await app.open(page);
  const ui = await inspect();
  const coverage = ui.panel.getByRole('region', { name: 'Coverage' });
  await walk(page, ui);
  await ui.run('list_stock');
  await expect(ui.result).toContainText('Returned');
  await ui.backToList();

  await ui.button('Whole site').click();
  await ui.expectTools(ALL_TOOLS);
  await expect(coverage).toContainText('11 seen, 1 called, 0 in a suite');
  await expect(ui.tool('open_ticket')).toHaveText(/ \/, \/admin, \/stock, \/tickets\/:id$/);
  await expect(ui.tool('read_ticket')).toHaveText(/content +\/tickets\/:id$/);
  await expect(ui.tool('list_stock')).toHaveText(/called +read-only +\/stock$/);

  const [download] = await Promise.all([
    new Suites(ui).host.waitForEvent('download'),
    ui.button("Export the site's actions").click(),
  ]);
  const file = await readFile(await download.path(), 'utf8');
  expect(file).toContain('**Consequential.** Not called. In no suite. On `/admin`.');

  await ui.show('Audit');
  await expect(ui.view.getByRole('status')).toContainText('Fail');
  await expect(ui.view).toContainText('purge_tickets');
  await ui.button('Whole site').click();
  await expect(ui.view.getByRole('status')).toContainText('Pass');
  await ui.button('Whole site').click();

  await ui.show('Tools');
  await ui.open('read_ticket');
  await expect(ui.button('Run')).toBeDisabled();
  await ui.button('Go to /tickets/:id').click();
  await expect(ui.panel.getByRole('region', { name: 'Routes' })).toContainText('On this page');
  expect(page.url()).toBe(app.url('/tickets/T-101'));
  await ui.backToList();
  await ui.expectTools(ALL_TOOLS);

  await ui.button('Save as a snapshot').click();
  await ui.button('Save').click();
  await ui.button('Run all').click();
  await expect(ui.view.getByRole('option', { name: /^Tools on .*passed/i })).toHaveCount(4);
  await ui.show('Tools');

  await page.goto(app.url('/tickets/T-101'));
  await ui.button('Forget the other routes').click();
  await ui.expectTools(ROUTE_TOOLS['/tickets/T-101']);
});

for (const [shape, [kind, dock]] of Object.entries(SHAPES)) {
  test.describe(() => {
    test.use({ dock });

    test(`${kind} panel, ${shape}: the whole site and a tool's probes pass axe and fit`, async ({
      page,
      reactApp,
      inspect,
    }) => {
      await (await reactApp('production')).open(page);
      const ui = await inspect(kind);
      await walk(page, ui);
      await ui.open('set_reorder_level');
      await ui.button('Probe').click();
      await ui.panel.getByRole('button', { name: /^Send \d+ probes/ }).click();
      await expect(ui.panel.getByRole('dialog').getByRole('status')).toHaveText(/^(\d+) of \1 sent/);
      await expectGoodLook(ui.panel, `${shape}-probes`);
      await ui.button('Close').click();
      await ui.backToList();
      await ui.button('Whole site').click();
      await ui.expectTools(ALL_TOOLS);
      if (kind === 'devtools') await ui.open('export_report');
      await expectGoodLook(ui.panel, `${shape}-site`);
    });
  });
}
