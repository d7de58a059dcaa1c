import { expect, PANELS, pageWith, runsOn, test } from './support/fixtures.ts';
import { Suites, suitesFile } from './support/suites.ts';

async function runWith(ui, tool, input) {
  await ui.open(tool);
  await ui.button('JSON').click();
  await ui.panel.getByRole('textbox', { name: 'Input as JSON' }).fill(JSON.stringify(input));
  await ui.run();
  if (/_order$/.test(tool)) await ui.button('Confirm and run').click();
  await expect(ui.result).toContainText('Returned');
}

for (const kind of PANELS) {
  test(`${kind} panel: a suite recorded on the demo passes, and fails once the demo is broken`, async ({
    page,
    demo,
    inspect,
  }) => {
    await page.goto(demo.url);
    const ui = await inspect(kind);
    const suites = new Suites(ui);
    await runWith(ui, 'search_stock', { query: 'milk' });
    // A call by someone else, to be left out of the suite.
    await page.webmcp.callTool('search_stock', {});
    await runWith(ui, 'quote_delivery', { cases: 3 });
    await runWith(ui, 'place_order', {
      lines: [{ sku: 'espresso-beans', quantity: 1 }],
      delivery: { dropOff: 'counter' },
    });
    const [orderId] = /PO-\d+/.exec(await ui.result.innerText());
    await runWith(ui, 'open_screen', { screen: 'orders' });
    await runWith(ui, 'cancel_order', { orderId });

    await ui.show('Calls');
    await ui.button('Select calls for a suite').click();
    await ui.button('Select all').click();
    const foreign = ui.entries.filter({ hasText: 'by an agent' });
    await foreign.click();
    await expect(foreign).not.toBeChecked();
    await ui.button('Save to suite').first().click();
    await suites.field('Name').fill('Order and cancel');
    await suites.dialog.getByRole('checkbox', { name: 'Take ids from earlier results' }).check();
    await expect(suites.dialog).toContainText('{"$from": "place_order/id"}');
    await suites.expectSound();
    await ui.button('Save').click();

    await suites.open('Order and cancel');
    await ui.button('Suite settings').click();
    await expect(ui.panel.getByRole('checkbox', { name: 'Reload the page first' })).toBeChecked();
    await suites.expectSound();
    await ui.button('Run').click();
    for (const tool of ['place_order', 'cancel_order']) {
      await expect(ui.question).toContainText(`Let the suite run ${tool}`);
      await ui.button('Confirm and run').click();
    }
    await expect(suites.verdict).toContainText('Passed 5 passed');
    await suites.openStep(5);
    await ui.button('Update snapshot').click();
    await expect(ui.button('Undo').first()).toHaveAttribute('title', 'Undo the snapshot');

    await page.route('**/stock-tools.js', async (route) => {
      const source = await (await route.fetch()).text();
      const body = source
        .replace('return { items };', "return { items: 'none' };")
        .replace("required: ['screen']", "required: ['screen', 'tab']")
        .replace(', untrustedContentHint: true', '')
        .replace('Finds stock items', 'Looks up stock items');
      await route.fulfill({ contentType: 'text/javascript', body });
    });
    await ui.button('Run').press('ControlOrMeta+Enter');
    await expect(suites.verdict).toContainText('Failed 1 failed, 4 skipped');
    await suites.expectStatuses(['Failed', 'Skipped', 'Skipped', 'Skipped', 'Skipped']);
    await suites.openStep(0);
    await expect(suites.failures).toContainText('result.items does not match.');
    await expect(suites.failures).toContainText('Expected a value of type array Actual "none"');
    await suites.expectSound();
    await suites.openStep(5);
    const breaking = ui.panel.getByRole('list', { name: 'Breaking changes' });
    await expect(breaking).toContainText('open_screen Parameter tab is newly required.');
    await expect(breaking).toContainText('read_supplier_notes untrustedContentHint is no longer set.');
    await expect(breaking).not.toContainText('gone');
    await expect(ui.panel.getByRole('list', { name: 'Not compared' })).toContainText('cancel_order');
    await expect(ui.panel.getByRole('list', { name: 'Harmless changes' })).toHaveText(
      'search_stock The description changed.',
    );
    await suites.expectSound();
  });

  test(`${kind} panel: steps are edited, moved, deleted and restored, and typed text is never lost`, async ({
    page,
    site,
    inspect,
  }) => {
    await page.goto(site.serve('/', pageWith("add('a'); add('b'); add('c')")));
    const ui = await inspect(kind);
    const suites = new Suites(ui);
    const steps = [{ tool: 'a', input: { n: 7 } }, { tool: 'b', input: { n: { $gt: 1 } } }, { tool: 'c' }];
    await suites.import(suitesFile([{ name: 'Letters', steps }]));
    await suites.open('Letters');
    await ui.button('Run').click();
    await expect(suites.dialog).toContainText('{"n": 7}');
    await expect(ui.button('Cancel')).toBeFocused();
    await ui.button('Cancel').press('Escape');
    await expect(suites.steps.nth(1)).toContainText('Needs a value');
    expect(await runsOn(page)).toEqual([]);
    await suites.approve('Letters');
    await suites.expectStatuses(['Passed', 'Failed', 'Skipped']);
    await expect(suites.failures).toContainText('n is only a constraint, and needs a value.');

    await suites.openStep(1);
    await suites.field('Result must match').fill('{"n": {"$eq": 7}}');
    await ui.show('Tools');
    await ui.show('Suites');
    await expect(suites.field('Result must match')).toHaveValue('{"n": {"$eq": 7}}');
    await expect(ui.view).toContainText('"$eq" is not an operator.');
    await ui.button('Run').click();
    await expect(suites.message).toContainText('An edit could not be saved.');
    await suites.field('Result must match').fill('7');
    await ui.panel.getByText('Insert a value or operator').click();
    await suites.field('Input').fill('{"n": }');
    await suites.field('Input').press('ArrowLeft');
    await ui.panel.getByRole('combobox', { name: 'Value or operator' }).selectOption({ label: 'a/n = 7' });
    await ui.button('Insert in input').click();
    await suites.expectSound();
    await suites.field('Result must match').fill('{"n": 7}');
    await suites.field('Result must match').press('ControlOrMeta+Enter');
    await expect(suites.verdict).toContainText('3 passed');
    expect(await runsOn(page)).toEqual(['a', 'a', 'b', 'c']);

    await suites.showSteps();
    await suites.stepList.press('Alt+ArrowUp');
    await expect(suites.steps).toHaveText([/^1b/, /^2a/, /^3c/, /^Snapshot/]);
    await expect(suites.verdict).toHaveText('changed since the last run');
    await expect(suites.list).not.toContainText('Passed');
    await suites.expectSound();
    await suites.stepList.press('Delete');
    await expect(suites.steps).toHaveText([/^1a/, /^2c/, /^Snapshot/]);
    await suites.stepList.press('ControlOrMeta+z');
    await expect(suites.steps).toHaveText([/^1b/, /^2a/, /^3c/, /^Snapshot/]);
    await ui.button('Undo').click();
    await expect(suites.steps).toHaveText([/^1a/, /^2b/, /^3c/, /^Snapshot/]);
    await expect(suites.verdict).toContainText('3 passed');

    await ui.show('Tools');
    await ui.open('a');
    await ui.button('Load preset').click();
    await expect(ui.payload).toHaveText('{"n": 7}');
  });
}

test('a failure goes once its step is edited, and an unsaved edit shows through a closed fold', async ({
  page,
  site,
  inspect,
}) => {
  await page.goto(site.serve('/', pageWith("add('a')")));
  const ui = await inspect();
  const suites = new Suites(ui);
  await suites.import(suitesFile([{ name: 'One', steps: [{ tool: 'a', result: 1 }] }]));
  await suites.approve('One');
  await expect(suites.failures).toContainText('Step 1:');

  await suites.openStep(0);
  await suites.field('Result must match').fill('{}');
  const fold = ui.view.getByText('Tool, origin and timing');
  await fold.click();
  await suites.field('Wait, ms').fill('soon');
  await fold.click();
  await expect(fold).toContainText('Not saved');
  await suites.showSteps();
  await expect(suites.steps.first()).toBeVisible();
  await expect(suites.failures).toBeHidden();
});
