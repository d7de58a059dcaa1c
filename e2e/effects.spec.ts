import { readFile } from 'node:fs/promises';
import type { Locator, Page } from '@playwright/test';
import { callAsAgent } from './support/callers.ts';
import { expect, type Inspector, pageWith } from './support/fixtures.ts';
import { expectGoodLook } from './support/look.ts';
import { BUILDS, test } from './support/react-app.ts';

const rows = (ui: Inspector): Locator => ui.effects.getByRole('listitem');

const highlighted = (page: Page) =>
  page.evaluate(() => document.getAnimations().map(({ effect }) => effect.target.outerHTML));

for (const build of BUILDS) {
  const kind = build === 'development' ? 'side' : 'devtools';
  test(`${kind} panel: the effects of a React app's tools, in ${build}`, async ({
    page,
    reactApp,
    inspect,
  }) => {
    const app = await reactApp(build);
    await app.open(page, '/stock');
    const ui = await inspect(kind);

    await ui.open('set_reorder_level');
    await ui.panel.getByRole('combobox', { name: /^item/ }).selectOption({ label: 'Oat milk' });
    await ui.panel.getByLabel(/^level/).fill('18');
    await ui.run();
    await expect(rows(ui)).toHaveText(['Oat milk, Reorder at: 12 → 18', 'Oat milk, Status: Enough → Low']);
    await expect(ui.effects).toContainText('may be unrelated');
    await rows(ui).last().hover();
    await expect.poll(() => highlighted(page)).toEqual(['<td>Low</td>']);
    await rows(ui).first().getByRole('button').focus();
    await ui.panel.getByRole('tab', { name: 'Tools' }).hover();
    await expect.poll(() => highlighted(page)).toEqual([expect.stringContaining('Reorder at')]);
    await expectGoodLook(ui.panel, `effects-${kind}-changes`);

    await ui.run('sync_supplier');
    await expect.poll(() => highlighted(page)).toEqual([]);
    await expect(rows(ui)).toHaveText([
      'Console error Supplier sync failed with status 500',
      /^POST \/api\/supplier\/sync 500 [\d.]+ m?s$/,
    ]);
    await expect(ui.effects).toContainText('No text or value changed on the page.');
    await expectGoodLook(ui.panel, `effects-${kind}-failure`);

    await callAsAgent(page, 'open_ticket', { id: 'T-101' });
    await ui.show('Calls');
    await ui.openEntry(ui.entries.filter({ hasText: /^open_ticket/ }));
    for (const text of [
      'Changed route to /tickets/T-101',
      /Registered.*add_note/,
      /Removed.*list_stock/,
      'Oat milk',
    ])
      await expect(ui.effects).toContainText(text);
    await expectGoodLook(ui.panel, `effects-${kind}-route`);
  });
}

test('effects say what a person would see, leave the page as it was, and are exported masked', {
  tag: '@devtools',
}, async ({ page, site, inspect }) => {
  const html = `<style>.closed { display: none }</style>
    <p id="ticker">Visitors 0</p>
    <h2>Plants</h2><ul id="plants"></ul>
    <h2>Account</h2><p id="toast" class="closed">Saved</p><p id="late">Total: 1</p><p id="unseen" hidden>a</p>
    <label>Password <input id="password" type="password"></label>
    <label>API key <input id="key"></label>
    <details id="care"><summary>Care</summary>Water weekly</details>
    <div id="host"></div>`;
  const script = `
    const draw = (names) => plants.innerHTML = names.map((name) => '<li>' + name + '</li>').join('');
    draw(['Fern', 'Ivy', 'Moss', 'Palm', 'Rose']);
    let visitors = 0;
    setInterval(() => ticker.textContent = 'Visitors ' + ++visitors, 100);
    host.attachShadow({ mode: 'open' }).innerHTML = '<p>Dry</p>';
    var nativeError = console.error;
    add('tend', { execute() {
      draw(['Ivy', 'Rose']);
      toast.className = '';
      care.open = true;
      unseen.textContent = 'b';
      password.value = 'correct horse';
      key.value = 'battery staple';
      host.shadowRoot.firstChild.textContent = 'Wet';
      for (const _ of [1, 2]) console.warn('%s is %o', 'Soil', { get depth() { runs.push('getter') } });
      Promise.reject(new RangeError('Too wet'));
      setTimeout(() => late.textContent = 'Total: 2', 100);
      return 'done';
    } });`;
  await page.goto(site.serve('/', pageWith(script, html)));
  const ui = await inspect();
  await ui.run('tend');
  await expect(rows(ui)).toHaveText([
    'Console warning Soil is {"depth": (…)} ×2',
    'Uncaught (in promise) RangeError: Too wet',
    'Plants: 5 → 2 items (3 removed)',
    'Account: Saved',
    'Account, Total: 1 → 2',
    'Password: empty → ••••••',
    'API key: empty → battery staple',
    'Account: Water weekly',
    'Dry → Wet',
  ]);
  await expect(ui.effects).toContainText('1 more, also changing without the call');
  expect(await page.evaluate('[runs, console.error === nativeError]')).toEqual([['tend'], true]);
  await ui.effects.getByRole('button', { name: /^Plants/ }).press('Enter');
  await expect(ui.effects.getByRole('button', { name: 'Disappeared Moss' })).toBeVisible();
  await expectGoodLook(ui.panel, 'effects-many');

  const later = await inspect('devtools');
  await later.show('Calls');
  await later.openEntry(later.entries.filter({ hasText: /^tend/ }));
  await expect(later.effects).toContainText('Dry → Wet');

  await ui.show('Calls');
  await ui.button('Export as JSON').click();
  const download = (ui.panel as Page).waitForEvent('download');
  await ui.button('Download').click();
  const text = await readFile(await (await download).path(), 'utf8');
  expect(JSON.parse(text).entries.at(-1).effects.page).toContainEqual({
    kind: 'control',
    place: ['API key'],
    before: '',
    after: '[masked]',
  });
  expect(text).not.toMatch(/horse|staple/);
});
