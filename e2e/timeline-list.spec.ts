import { callFromPage } from './support/callers.ts';
import { expect, pageWith, test } from './support/fixtures.ts';

test('the list shows the latest call after it was hidden behind an open one', async ({
  page,
  site,
  inspect,
}) => {
  await page.goto(site.serve('/', pageWith("add('count')")));
  const ui = await inspect();
  await ui.expectTools(['count']);
  await ui.show('Calls');
  await callFromPage(page, 'count', { n: 0 });
  await ui.openEntry(ui.entries.filter({ hasText: '{"n":0}' }));
  for (let n = 1; n <= 60; n++) await callFromPage(page, 'count', { n });
  await ui.view.getByText('{"n":60}').first().waitFor({ state: 'attached' });
  await ui.backToList();
  await expect(ui.entries.filter({ hasText: '{"n":60}' })).toBeInViewport();
});
