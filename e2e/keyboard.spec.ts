import type { Locator } from '@playwright/test';
import { callFromPage } from './support/callers.ts';
import { expect, type Inspector, PANELS, pageWith, runsOn, test } from './support/fixtures.ts';
import { press } from './support/keyboard.ts';

/** Whatever has the focus shows it, and holds this text. */
async function expectFocusAround(ui: Inspector, text: string): Promise<void> {
  const focused = ui.view.locator(':focus');
  await expect(focused).toContainText(text);
  await expect(focused).toHaveCSS('outline-style', 'solid');
}

/** DevTools gives a panel the focus only once it is clicked. */
async function enterPanel(ui: Inspector): Promise<Locator> {
  await ui.show('Tools');
  return ui.panel.getByRole('tab', { selected: true });
}

for (const kind of PANELS) {
  test(`${kind} panel: a tool can be chosen from any view, and the split moved by keys and by a drag`, async ({
    page,
    site,
    inspect,
  }) => {
    const tools = "add('browse', { description: 'Before an order' }); add('order'); add('reorder')";
    await page.goto(site.serve('/', pageWith(tools)));
    const ui = await inspect(kind);
    const { keyboard, mouse } = ui.view.page();
    const filter = ui.panel.getByRole('searchbox', { name: 'Filter tools' });
    await ui.show('Suites');
    await press(ui.button('Choose a tool'), 'Enter');
    await expect(filter).toBeFocused();
    await keyboard.type('nothing');
    await press(ui.button('Reset the filter'), 'Enter');
    await expect(ui.tools).toHaveCount(3);

    await ui.show('Calls');
    await keyboard.press('ControlOrMeta+k');
    await keyboard.type('order\n');
    await expect(ui.panel.getByRole('heading', { name: 'order', exact: true })).toBeVisible();
    await expectFocusAround(ui, 'Fill sample');
    await keyboard.press('ControlOrMeta+k');
    await keyboard.type('ord');
    for (const key of ['ArrowDown', 'ArrowDown', 'Enter']) await keyboard.press(key);
    await expect(ui.panel.getByRole('heading', { name: 'reorder' })).toBeVisible();
    expect(await runsOn(page)).toEqual([]);

    const split = ui.panel.getByRole('separator', { name: 'Size of the form' });
    const axis = kind === 'side' ? 'y' : 'x';
    const runAt = async () => (await ui.button('Run').boundingBox())[axis];
    await ui.payload.waitFor();
    const atFirst = await runAt();
    await press(split, 'Home', kind === 'side' ? 'ArrowDown' : 'ArrowRight');
    await expect(split).toHaveAttribute('aria-valuenow', '25');
    const moved = await runAt();
    expect(moved).toBeLessThan(atFirst);
    const { x, y, width, height } = await split.boundingBox();
    const grip = { x: x + width / 2, y: y + height / 2 };
    await mouse.move(grip.x, grip.y);
    await mouse.down();
    grip[axis] += 100;
    await mouse.move(grip.x, grip.y);
    await mouse.up();
    await expect.poll(async () => Math.abs((await runAt()) - moved - 100)).toBeLessThan(2);
    await press(split, 'Enter');
    await expect.poll(runAt).toBe(atFirst);
  });

  test(`${kind} panel: a call can be read, run again, cancelled and edited from the keyboard alone`, async ({
    page,
    site,
    inspect,
  }) => {
    const execute = "() => (runs.length === 1 ? 'word '.repeat(400) + 'ending' : new Promise(() => {}))";
    const tool = `add('order', { annotations: { consequentialHint: true }, execute: ${execute} })`;
    await page.goto(site.serve('/', pageWith(tool)));
    await callFromPage(page, 'order', { note: 'again' });
    const ui = await inspect(kind);
    await press(await enterPanel(ui), 'ArrowRight');
    await expect(ui.entries.last()).toContainText('order over budget Returned');
    await press(ui.panel.getByRole('listbox', { name: 'Timeline' }), 'End');
    await expect(ui.entries.last()).toHaveAttribute('aria-selected', 'true');
    await press(ui.panel.getByRole('listbox', { name: 'Timeline' }), 'Enter');

    await press(ui.button('Show all'), 'Enter');
    await expectFocusAround(ui, 'ending');

    await press(ui.button('Run again'), 'Enter');
    await press(ui.button('Confirm and run'), 'Enter');
    await expectFocusAround(ui, 'The tool has not answered yet');
    await expect.poll(() => runsOn(page)).toEqual(['order', 'order']);
    await press(ui.button('Cancel'), 'Enter');
    await expectFocusAround(ui, 'Run again');
    await expect(ui.button('Run again')).not.toBeFocused();

    await press(ui.button('Edit and run'), 'Enter');
    await expectFocusAround(ui, 'Fill sample');
    await expect(ui.payload).toContainText('"note": "again"');
  });

  test(`${kind} panel: a finding can be read, muted, unmuted and followed from the keyboard alone`, async ({
    page,
    site,
    inspect,
  }) => {
    await page.goto(site.serve('/', pageWith("add('wordy', { description: 'Says a lot. '.repeat(50) })")));
    const ui = await inspect(kind);
    const findings = ui.panel.getByRole('listbox', { name: 'Findings' });
    const finding = findings.getByRole('option', { name: /Tool description over budget/ });
    await press(await enterPanel(ui), 'ArrowRight');
    await press(ui.panel.getByRole('tab', { name: 'Calls', selected: true }), 'ArrowRight');
    await press(ui.panel.getByRole('searchbox', { name: 'Filter findings' }), ...'budget');
    await expect(findings.getByRole('option')).toHaveCount(2);
    await press(findings, 'Enter');

    await press(ui.button('Mute rule tool-description-budget'), 'Enter');
    await expectFocusAround(ui, 'This was fixed, muted or filtered out');
    if (kind === 'side') await press(ui.button('All findings'), 'Enter');
    await press(ui.view.getByText('Muted: 1 finding'), 'Enter');
    await press(ui.button('Unmute tool-description-budget'), 'Enter');
    await expect(finding).toBeVisible();
    await expect(findings).toBeFocused();

    await press(findings, 'Enter');
    await press(ui.button('wordy'), 'Enter');
    await expectFocusAround(ui, 'Fill sample');
  });
}
