import { expect, PANELS, test } from './support/fixtures.ts';

const STOCK_TOOLS = [
  'filter_stock',
  'open_screen',
  'place_order',
  'read_supplier_notes',
  'request_callback',
  'search_stock',
  'set_reorder_level',
  'quote_delivery',
];

for (const kind of PANELS) {
  test(`${kind} panel: a newcomer lists the demo's tools, fills a form, runs it and reads the result`, async ({
    page,
    demo,
    inspect,
  }) => {
    await page.goto(demo.url);
    const ui = await inspect(kind);
    await expect(ui.panel.getByRole('tab', { name: 'Tools' })).toHaveAttribute('aria-selected', 'true');
    await ui.expectTools(STOCK_TOOLS);
    await expect(ui.tool('place_order')).toHaveAccessibleName(/consequential/);
    await expect(ui.tool('read_supplier_notes')).toHaveAccessibleName(/untrusted content/);

    await ui.open('search_stock');
    await ui.button('Fill sample').click();
    await expect(ui.payload).toHaveText('{"query": "milk"}');
    await ui.run();
    await expect(ui.result).toContainText('Whole milk');
    await ui.panel.getByRole('textbox', { name: /^query/ }).fill('oat');
    await expect(ui.payload).toHaveText('{"query": "oat"}');
    await ui.run();
    await expect(ui.result).toContainText('"Oat milk"');
    await expect(ui.result).toContainText(/Returned[\d.]+ m?s/);
    await expect(ui.result).not.toContainText('Espresso');

    await ui.open('place_order');
    await ui.button('Fill sample').click();
    await expect(ui.payload).toContainText('quantity');
    await ui.run();
    await ui.button('Confirm and run').click();
    await expect(ui.result).toContainText(/PO-\d+/);
    const order = (await ui.result.textContent()).match(/PO-\d+/)[0];

    await ui.open('open_screen');
    await ui.panel.getByRole('combobox', { name: /^screen/ }).selectOption({ label: 'orders' });
    await ui.run();
    await expect(page.getByText(order).first()).toBeVisible();
    await ui.backToList();
    await expect(ui.tool('cancel_order')).toBeVisible();
  });
}
