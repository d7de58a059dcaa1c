import { readFile } from 'node:fs/promises';
import { expect, PANELS, pageWith, runsOn, test } from './support/fixtures.ts';
import { press } from './support/keyboard.ts';
import { Suites, suitesFile } from './support/suites.ts';

for (const kind of PANELS) {
  test(`${kind} panel: a call is saved, run, read as a failure and exported from the keyboard alone`, async ({
    page,
    site,
    inspect,
  }) => {
    await page.goto(
      site.serve(
        '/',
        pageWith("var stock = sessionStorage.stock ?? 3; add('count', { execute: () => ({ stock }) })"),
      ),
    );
    const ui = await inspect(kind);
    const suites = new Suites(ui);
    const focused = ui.view.locator(':focus');
    const tab = (name: string) => ui.panel.getByRole('tab', { name, selected: true });
    // DevTools gives a panel the focus only once it is clicked.
    await ui.show('Tools');
    await ui.expectTools(['count']);
    await press(ui.panel.getByRole('listbox', { name: 'Tools' }), 'Enter');
    await press(ui.button('Run'), 'Enter');
    await press(ui.button('Save to suite'), 'Enter');
    await expect(suites.field('Name')).toBeFocused();
    await press(suites.field('Name'), ...'Stock', 'Enter');
    await expect(ui.button('Save to suite')).toBeFocused();

    await press(tab('Tools'), 'End');
    await press(tab('Agent'), 'ArrowLeft');
    await press(ui.panel.getByRole('listbox', { name: 'Suites' }), 'Enter');
    await page.evaluate("sessionStorage.stock = 'none'");
    await press(ui.button('Run'), 'Enter');
    await expect(suites.verdict).toContainText('Failed 1 failed');
    await press(suites.stepList, 'Enter');
    await expect(suites.failures).toContainText('Expected a value of type number Actual "none"');

    const expectation = suites.field('Result must match');
    await press(expectation, '!', 'Tab');
    await press(ui.button('Discard'), 'Enter');
    await expect(expectation).toBeFocused();
    await press(ui.button('Copy to the end'), 'Enter');
    await expect(focused).toContainText('Step 2');
    const skip = ui.panel.getByRole('checkbox', { name: 'Skip' });
    await press(skip, 'ControlOrMeta+z');
    await expect(focused).toContainText('Step 1');

    if (kind === 'side') {
      await press(ui.button('All steps'), 'Enter');
      await press(ui.button('All suites'), 'Enter');
    }
    await press(ui.button('Export'), 'Enter');
    const [download] = await Promise.all([
      suites.host.waitForEvent('download'),
      press(ui.button('Download'), 'Enter'),
    ]);
    const file = JSON.parse(await readFile(await download.path(), 'utf8'));
    expect(file.suites).toMatchObject([{ name: 'Stock', steps: [{ tool: 'count' }] }]);
    await expect(ui.button('Export')).toBeFocused();
  });

  test(`${kind} panel: the focus outlasts the first suite, the last, and a run`, async ({
    page,
    site,
    inspect,
  }) => {
    await page.goto(site.serve('/', pageWith("add('hangs', { execute: () => new Promise(() => {}) })")));
    const ui = await inspect(kind);
    const suites = new Suites(ui);
    const focused = ui.view.locator(':focus');
    await ui.show('Suites');
    await expect(ui.button('New suite')).toBeEnabled();
    await press(ui.button('New suite'), 'Enter');
    await expect(suites.field('Name')).toHaveValue('New suite');
    await expect(focused).toBeVisible();
    await press(ui.button('Delete suite'), 'Enter');
    await expect(focused).toContainText('A suite repeats calls');
    await press(ui.button('Dismiss'), 'Enter');
    await expect(suites.message).toBeEmpty();
    await expect(focused).toBeVisible();

    await suites.import(suitesFile([{ name: 'Hanging', steps: [{ tool: 'hangs' }] }]));
    await press(ui.button('Run all'), 'Enter');
    await press(ui.button('Approve and run'), 'Enter');
    await expect.poll(() => runsOn(page)).toEqual(['hangs']);
    await press(ui.button('Stop'), 'Enter');
    await expect(suites.list).toContainText('Stopped');
    // One more Enter must not start the run again.
    await expect(focused).toContainText('Run');
    await expect(focused).not.toHaveRole('button');
  });
}
