import { AgentPanel, expect, test } from './support/agent.ts';
import { PANELS, pageWith, runsOn } from './support/fixtures.ts';
import { press } from './support/keyboard.ts';

for (const kind of PANELS) {
  test(`${kind} panel: a model is set up, asked and answered from the keyboard alone`, async ({
    page,
    site,
    openPanel,
    startModel,
  }) => {
    await page.goto(
      site.serve('/', pageWith("add('buy', { annotations: { consequentialHint: true } }); add('spare')")),
    );
    const model = await startModel('compatible');
    const ui = new AgentPanel(await openPanel(kind));
    const message = ui.field('Message');
    // DevTools gives a panel the focus only once it is clicked.
    await ui.show('Agent');
    await press(ui.panel.getByRole('combobox', { name: 'Provider' }), 'End');
    await expect(ui.field('Address')).toHaveValue('');
    await press(ui.field('Address'), ...model.address);
    await press(ui.field('Model'), ...'scripted', 'Enter');
    await expect(message).toBeFocused();

    model.will(
      { calls: [{ name: 'buy', input: { item: 'fern' } }] },
      { text: ['Half'], hangs: true },
      { text: ['Bought.'] },
    );
    await press(message, ...'Buy', 'Enter');
    await expect(ui.button('Cancel')).toBeFocused();
    await press(ui.button('Confirm and run'), 'Enter');
    await expect(ui.chat).toContainText('Half');
    await expect(message).toBeFocused();
    await press(ui.button('Stop'), 'Enter');
    await expect(message).toBeFocused();
    await press(ui.button('Continue'), 'Enter');
    await ui.expectEnd('Bought.');
    await expect(message).toBeFocused();
    expect(await runsOn(page)).toEqual(['buy']);

    await press(ui.chat.getByRole('button', { name: /^buy/ }), 'Enter');
    await expect(ui.payload).toHaveText('{"item": "fern"}');
    await expect(ui.payload).toBeInViewport();

    if (kind === 'side') await press(ui.toolsOffered, 'Enter');
    await press(ui.checkbox(/^spare/), 'Space');
    await expect(ui.toolsOffered).toContainText('1 of 2');
    await page.evaluate("remove('spare')");
    await expect(ui.toolsOffered).toContainText('1 of 1');
    await expect(ui.view.locator(':focus')).toContainText('buy');
  });
}
