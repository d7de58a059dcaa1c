import { expect, test } from './support/fixtures.ts';
import { expectGoodLook, SHAPES } from './support/look.ts';

for (const [shape, [kind, dock]] of Object.entries(SHAPES)) {
  test.describe(() => {
    test.use({ dock });

    test(`${kind} panel, ${shape}: every view passes axe and fits, light and dark`, async ({
      page,
      demo,
      site,
      inspect,
    }) => {
      test.slow();
      await page.goto(site.serve('/', '<p>Nothing'));
      const ui = await inspect(kind);
      const look = (screen: string): Promise<void> => expectGoodLook(ui.panel, `${shape}-${screen}`);
      await expect(ui.view).toContainText('No tools on this page');
      await look('empty');

      await page.goto(demo.url);
      await ui.open('place_order');
      await ui.button('Fill sample').click();
      await expect(ui.payload).toContainText('quantity');
      await ui.run();
      await ui.question.waitFor();
      await look('question');
      await ui.button('Confirm and run').click();
      await expect(ui.result).toContainText('Returned');
      await look('result');
      await ui.panel
        .getByRole('textbox', { name: /^quantity/ })
        .first()
        .fill('-1');
      await ui.run();
      await expect(ui.view).toContainText('Not sent. 1 problem');
      await look('held-back');
      await ui.run('read_supplier_notes');
      await expect(ui.result).toContainText('untrusted content');
      await look('untrusted');
      const heading = await ui.result.getByRole('columnheader', { name: 'supplier' }).boundingBox();
      expect(heading?.height, 'a short column is not broken into lines').toBeLessThan(24);
      await ui.panel.getByRole('separator', { name: 'Size of the form' }).press('End');
      await ui.panel.getByText('Parameters', { exact: true }).click();
      await ui.panel.getByText('Annotations', { exact: true }).click();
      await look('resized');

      await page.goto(`${demo.url}mistakes.html`);
      await ui.backToList();
      await expect(ui.view).toContainText('not registered');
      await look('list');

      await ui.show('Calls');
      await expect(ui.entries.last()).toBeVisible();
      await look('timeline');
      await ui.openEntry(ui.entries.filter({ hasText: /^place_order/ }));
      await ui.panel.getByRole('combobox', { name: 'Compare with' }).selectOption({ index: 1 });
      await look('call');
      await expect(ui.view.getByRole('mark'), 'unrelated lines get no word marks').toHaveCount(0);
      const below = await ui.panel.getByRole('region', { name: 'Effects' }).boundingBox();
      const above = await ui.payload.boundingBox();
      expect(below?.y, 'a long comparison covers nothing').toBeGreaterThan(
        above ? above.y + above.height : NaN,
      );

      await ui.show('Audit');
      await ui.panel.getByRole('listbox', { name: 'Findings' }).getByRole('option').first().waitFor();
      await look('audit');
      await ui.show('Suites');
      await ui.view.getByRole('button').first().waitFor();
      await look('suites');
      await ui.show('Agent');
      await ui.view.getByRole('combobox').first().waitFor();
      await look('agent');
    });
  });
}
