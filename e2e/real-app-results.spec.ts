import { expect, pageWith } from './support/fixtures.ts';
import { expectGoodLook } from './support/look.ts';
import { BUILDS, test } from './support/react-app.ts';

for (const build of BUILDS) {
  const kind = build === 'development' ? 'side' : 'devtools';
  test(`${kind} panel, ${build}: a hook's result reads as a table, and another route's findings leave the verdict`, async ({
    page,
    reactApp,
    inspect,
  }) => {
    const app = await reactApp(build);
    await app.open(page, '/admin');
    const ui = await inspect(kind);
    const verdict = ui.view.getByRole('status').first();
    await ui.run('export_report');
    await expect(ui.result).toContainText('Failed');
    await ui.show('Audit');
    await expect(verdict).toContainText('Fail');

    for (const link of ['Stock', 'Admin', 'Stock', 'Admin', 'Stock', 'Admin', 'Stock']) {
      await page.getByRole('link', { name: link }).click();
      await expect(verdict).toContainText(link === 'Admin' ? 'Fail' : 'Pass');
    }
    await expect(ui.view).not.toContainText(/keeps being removed|definition changed/);
    await ui.view.getByText(/^Earlier: /).click();
    await expect(ui.panel.getByRole('region', { name: 'Earlier findings' })).toContainText('export_report');
    await expectGoodLook(ui.panel, `earlier-${build}`);

    await ui.show('Tools');
    await ui.run('list_stock');
    await expect(ui.result.getByRole('table').getByRole('row')).toHaveCount(9);
    await expectGoodLook(ui.panel, `table-${build}`);
    await ui.button('Text').click();
    await expect(ui.result).toContainText('{"content":[');
  });
}

test('a fix by hot reload clears its finding, and a tool that is registered on every render gets one', {
  tag: '@devtools',
}, async ({ page, reactApp, inspect }) => {
  const app = await reactApp('development');
  await app.edit('Admin.tsx', '.repeat(12)', '.repeat(1)');
  await app.edit('Admin.tsx', "name: 'get_on_call'", "name: 'on call'");
  await app.open(page, '/admin');
  const ui = await inspect('devtools');
  const findings = ui.panel.getByRole('listbox', { name: 'Findings' });
  await ui.run('export_report');
  await ui.show('Audit');
  await expect(findings).toContainText('registration was rejected');
  await expect(findings).toContainText('export_report');

  await app.edit('Admin.tsx', "name: 'on call'", "name: 'get_on_call'");
  await expect(findings).not.toContainText(/rejected|export_report/);
  await expect(ui.view.getByRole('status').first()).toContainText('Pass');

  await app.edit('Admin.tsx', 'Tells who', 'Says who');
  await ui.show('Tools');
  await expect(ui.tool('get_on_call')).toContainText('Says who');
  await ui.show('Audit');
  await expect(ui.view).toContainText('Earlier: 2 findings');
  await expect(ui.view).not.toContainText(/keeps being removed|definition changed/);

  await page.evaluate(async () => {
    let controller = new AbortController();
    for (let render = 0; render < 8; render++) {
      controller.abort();
      controller = new AbortController();
      await document.modelContext.registerTool(
        { name: 'restless', description: `Render ${render}`, execute() {} },
        controller,
      );
      await document.modelContext.getTools();
      await new Promise(requestAnimationFrame);
    }
  });
  await expect(findings).toContainText('keeps being removed');
  await expect(findings).toContainText('definition changed');
});

test('a result shows its picture, what spends its budget, and the word in which it differs from another', async ({
  page,
  site,
  inspect,
}) => {
  const script = `let total = 1000;
    const wrap = (data) => ({ content: [{ type: 'text', text: JSON.stringify(data, null, 2) }], structuredContent: data });
    add('rows', { execute: () => wrap({ total: ++total, items: Array.from({ length: 12 }, (_, id) => ({ id, name: 'Oat milk', shelf: 'top' })) }) });
    add('photo', { execute() {
      const [, data] = Object.assign(document.createElement('canvas'), { width: 40, height: 40 }).toDataURL().split(',');
      return { content: [{ type: 'image', mimeType: 'image/png', data }] };
    } })`;
  await page.goto(site.serve('/', pageWith(script)));
  const ui = await inspect();
  await ui.run('photo');
  await expect(ui.result.getByRole('img', { name: 'Number 1' })).toHaveJSProperty('naturalWidth', 40);
  await expect(ui.result).not.toContainText('iVBOR');

  await ui.run('rows');
  await ui.result.getByText('What spends the budget').click();
  await expect(ui.result).toContainText(
    /over budget.*The same data again, as text.*items\[\]\.name.*sent twice.*total: 1001/,
  );
  await expectGoodLook(ui.panel, 'spending');
  await ui.run();
  await expect(ui.result).toContainText('total: 1002');
  await ui.show('Calls');
  await ui.openEntry(ui.entries.last());
  await ui.panel.getByRole('combobox', { name: 'Compare with' }).selectOption({ index: 1 });
  await expect(ui.panel.getByRole('region', { name: 'Comparison' }).getByRole('mark')).toHaveText([
    '1001',
    '1002',
  ]);
});
