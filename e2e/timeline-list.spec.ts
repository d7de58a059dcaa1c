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

test('cleared calls do not come back with a page from the back/forward cache', async ({
  page,
  site,
  inspect,
}) => {
  const script = "add('first'); onpageshow = (event) => event.persisted && add('restored')";
  await page.goto(site.serve('/', pageWith(script)));
  const ui = await inspect();
  await ui.run('first');
  await expect(ui.result).toContainText('Returned');
  await page.goto(site.serve('/away', pageWith("add('away')")));
  await ui.show('Calls');
  await expect(ui.entries.last()).toContainText('away');
  await ui.panel.getByRole('button', { name: 'Clear' }).click();
  await page.evaluate('history.back()');
  await expect(ui.entries).toHaveText([/restored/]);
});
