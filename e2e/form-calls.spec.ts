import { callAsAgent } from './support/callers.ts';
import { expect, test } from './support/fixtures.ts';

const CALLBACK = `<form toolname="request_callback" tooldescription="Asks a supplier to call">
    <input name="phone" aria-label="Phone" required>
    <select name="supplier"><option>oats</option><option>beans</option></select><button>Send</button>
  </form>
  <script>var sent = []; onsubmit = (event) => { event.preventDefault(); sent.push(event.target.phone.value) }</script>`;

test("a form's calls tell what was sent and what was done, and leave what was typed on the page", async ({
  page,
  site,
  inspect,
}) => {
  await page.goto(site.serve('/', CALLBACK));
  const ui = await inspect();
  await page.getByLabel('Phone').fill('555 0100');
  await ui.expectTools(['request_callback']);
  await callAsAgent(page, 'request_callback', { supplier: 'tea' });
  await ui.show('Calls');
  await expect(ui.entries.last()).toContainText(/Failed by an agent.*input not seen/);
  await ui.openEntry(ui.entries.last());
  await expect(ui.payload).toContainText('The input was not seen');
  await expect(ui.button('Run again')).toHaveCount(0);

  await ui.show('Tools');
  await ui.open('request_callback');
  await expect(ui.payload).toContainText(/^{}.*phone: 555 0100/);
  await ui.run();
  await expect(ui.result).toContainText('waiting for you');
  await page.getByRole('button', { name: 'Send' }).click();
  await expect(ui.result).toContainText(/Failed.*The form was submitted.*without also calling respondWith/);
  expect(await page.evaluate('sent')).toEqual(['555 0100']);
});

test('a sign-in whose password was not seen cannot be run again with an empty one', async ({
  page,
  site,
  inspect,
}) => {
  const form = `<form toolname="sign_in" tooldescription="Signs in" toolautosubmit><input name="user"><input name="pw" type="password"></form>
    <script>onsubmit = (event) => { event.preventDefault(); event.respondWith(Promise.resolve('Welcome')) }</script>`;
  await page.goto(site.serve('/', form));
  await callAsAgent(page, 'sign_in', { user: 'grower', pw: 'correct horse' });
  const ui = await inspect();
  await ui.show('Calls');
  await ui.openEntry(ui.entries.filter({ hasText: /^sign_in/ }));
  await expect(ui.view).toContainText('input not seen; the filled form held this');
  await expect(ui.button('Edit and run')).toBeVisible();
  await expect(ui.button('Run again')).toHaveCount(0);
  await expect(ui.view).not.toContainText('horse');
});
