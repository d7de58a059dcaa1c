import { runExported, writeExported } from './support/exported.ts';
import { expect, PANELS, pageWith, test } from './support/fixtures.ts';
import { expectGoodLook } from './support/look.ts';
import { Suites } from './support/suites.ts';

const SHOP = `
  const envelope = (text, structuredContent) => ({ content: [{ type: 'text', text }], structuredContent });
  const inputSchema = { type: 'object', properties: { cartId: { default: 1 }, productId: { default: 1 } } };
  let carts = 0;
  add('create_cart', { execute: () => envelope('A new cart', { id: ++carts }) });
  add('add_to_cart', { inputSchema, execute: (input) => envelope(JSON.stringify((window.added = input))) });
  add('read_terms', { execute: () => 'x'.repeat(1501) });`;

for (const kind of PANELS) {
  test(`${kind} panel: saving shows links and budgets, repeats no call, and takes a snapshot that is compared`, async ({
    page,
    site,
    inspect,
    profile,
  }) => {
    await page.goto(site.serve('/', pageWith(`${SHOP} add('get_help')`)));
    const ui = await inspect(kind);
    const suites = new Suites(ui);
    const saveAll = async () => {
      await ui.show('Calls');
      await ui.button('Select calls for a suite').click();
      await ui.button('Select all').click();
      await ui.button('Save to suite').first().click();
    };
    await ui.run('create_cart');
    await expect(ui.result).toContainText('This came in an MCP envelope.');
    await expectGoodLook(ui.panel, `${kind}-envelope`);
    await saveAll();
    await suites.field('Name').fill('Cart');
    await ui.button('Save').click();
    await expect(suites.dialog).toBeHidden();

    await page.webmcp.callTool('add_to_cart', { cartId: 1, productId: 1 });
    await page.webmcp.callTool('read_terms', {});
    await expect(ui.entries.filter({ hasText: 'by an agent' })).toHaveCount(2);
    await saveAll();
    await expect(suites.dialog).toContainText('1 call left out: it is in this suite already');
    await expect(suites.dialog).toContainText('read_terms: Result is over budget.');
    await suites.dialog.getByRole('checkbox', { name: 'Take ids from earlier results' }).check();
    await ui.button('Save').click();
    const product = suites.dialog.getByRole('combobox', { name: 'add_to_cart productId' });
    await expect(product).toBeFocused();
    await expectGoodLook(ui.panel, `${kind}-save`);
    await product.selectOption('Always this value');
    await ui.button('Save').click();

    await suites.open('Cart');
    // The page keeps its count of carts, so the run gets another id.
    await ui.button('Suite settings').click();
    await ui.panel.getByRole('checkbox', { name: 'Reload the page first' }).click();
    await ui.button('Run').click();
    await suites.expectStatuses(['Passed', 'Passed', 'Failed']);
    expect(await page.evaluate('added')).toEqual({ cartId: 2, productId: 1 });

    site.serve('/', pageWith(SHOP));
    if (kind === 'devtools') {
      const { Cart } = await runExported(await writeExported(suites, profile), {});
      expect(Cart).toContain('Snapshot, get_help: The tool is gone');
      expect(Cart).not.toMatch(/Snapshot, (?!get_help)|Step [12]/);
      await ui.button('Export').click();
      await suites.dialog.getByRole('combobox', { name: 'Format' }).selectOption('evals.json');
      await expect(suites.dialog).toContainText('not checked. Applies to: create_cart, add_to_cart.');
      await expectGoodLook(ui.panel, `${kind}-export`);
      await ui.button('Cancel').click();
    }
    await page.reload();
    await ui.show('Tools');
    await ui.backToList();
    await expect(ui.tools).toHaveCount(3);
    await suites.open('Cart');
    await suites.openStep(3);
    await ui.button('Update snapshot').click();
    await expect(suites.dialog.getByRole('checkbox', { name: 'get_help' })).not.toBeChecked();
    await expectGoodLook(ui.panel, `${kind}-snapshot`);
    await ui.button('Save').click();
    await suites.showSteps();
    await expect(suites.steps.last()).toContainText('3 tools');
  });
}
