import { readFileSync } from 'node:fs';
import { expect, test } from './support/fixtures.ts';
import { Suites } from './support/suites.ts';
import { SHOP } from './test-data/shop.ts';

/** Read from IndexedDB after using that release's side panel on `SHOP`. Never edit it to suit new code. */
const RECORD = JSON.parse(readFileSync(new URL('test-data/site-record-0.1.0.json', import.meta.url), 'utf8'));

/** Makes the database as release 0.1.0 did, so that a later one has to upgrade it. */
async function store({ origin, record }) {
  const request = indexedDB.open('sites', 1);
  request.onupgradeneeded = () => request.result.createObjectStore('sites').put(record, origin);
  await new Promise((resolve, reject) => Object.assign(request, { onsuccess: resolve, onerror: reject }));
  request.result.close();
}

// An open panel would have made the database already.
test.use({ sharedSidePanel: false });

test('what release 0.1.0 stored for a site opens whole, and runs', async ({
  page,
  site,
  extension,
  inspect,
}) => {
  await (await extension.worker()).evaluate(store, { origin: site.origin, record: RECORD });
  await page.goto(site.serve('/', `${SHOP}<script>add('newcomer')</script>`));
  const ui = await inspect();
  const suites = new Suites(ui);
  await ui.show('Audit');
  await expect(ui.view).toContainText('Muted: 5 findings of 1 rule');

  const exported = JSON.parse(await suites.export('suites.json'));
  expect(exported.suites).toEqual(RECORD.suites.map(({ id, needsApproval, ...suite }) => suite));
  expect(exported.mutedRules).toEqual(RECORD.mutedRules);

  // The suite's reload must take this away, and the link must carry an id that was never recorded.
  await page.evaluate("received.push('before the reload'); sessionStorage.lastId = 2000");
  await suites.open('Order and look up');
  await ui.button('Run').click();
  await suites.dialog.getByLabel('PASSWORD').fill('swordfish');
  await ui.button('Start').click();
  await expect(suites.verdict).toContainText('Passed 3 passed');
  expect(await page.evaluate('received')).toEqual([
    { user: 'ada', password: 'swordfish' },
    { item: 'café crème', quantity: 2 },
    { orderId: 'order-2001' },
  ]);
  await suites.openStep(3);
  await expect(ui.panel.getByRole('list', { name: 'Harmless changes' }).getByRole('listitem')).toHaveText([
    /^newcomer/,
  ]);

  await suites.approve('Imported');
  await expect(suites.verdict).toContainText('Passed 1 passed');
});
