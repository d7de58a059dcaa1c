import { readFile } from 'node:fs/promises';
import { callAsAgent, callFromPage } from './support/callers.ts';
import { expect, PANELS, pageWith, runsOn, test } from './support/fixtures.ts';
import { expectGoodLook } from './support/look.ts';
import { Suites } from './support/suites.ts';

const ECHO = "add('echo', { inputSchema: { type: 'object', properties: { note: { type: 'string' } } } });";

test('both panels show one timeline of every caller, from before they opened and across navigation', {
  tag: '@devtools',
}, async ({ page, site, inspect }) => {
  await page.goto(site.serve('/', pageWith(`${ECHO} add('spare')`)));
  await callFromPage(page, 'echo', { note: 'paged' });
  await callAsAgent(page, 'echo', { note: 'driven' });
  const side = await inspect('side');
  await side.run('echo');
  await expect(side.result).toContainText('Returned');
  await page.evaluate("controllers.spare.abort(); add('spare', { description: 'Now different' })");
  await side.show('Calls');
  await expect(side.entries.last()).toContainText('Changed spare');
  await page.goto(site.serve('/next', pageWith("add('later')")));

  const devtools = await inspect('devtools');
  await devtools.show('Calls');
  for (const ui of [side, devtools]) {
    await expect(ui.entries).toContainText([
      /Registered echo/,
      /^echo Returned by the page {"note":"paged"} [\d.]+ m?s/,
      /^echo Returned by an agent or another frame {"note":"driven"}/,
      /^echo Returned by you {}/,
      /Changed spare/,
      /Registered later/,
    ]);
  }
  await devtools.openEntry(devtools.entries.filter({ hasText: 'driven' }));
  await expect(devtools.result).toContainText(/17 \/ 1,500.*note: "driven"/);
  await devtools.openEntry(devtools.entries.filter({ hasText: 'Changed spare' }));
  await expect(devtools.panel.getByRole('insertion')).toContainText('Now different');

  await side.button('Clear').click();
  await expect(devtools.entries).toHaveCount(0);
  await devtools.panel.getByRole('checkbox', { name: 'Keep across navigation' }).uncheck();
  await callFromPage(page, 'later', {});
  await expect(side.entries).toHaveCount(1);
  await page.goto(site.serve('/last', pageWith("add('last')")));
  for (const ui of [side, devtools]) await expect(ui.entries).toHaveText([/Registered last/]);
});

for (const kind of PANELS) {
  test(`${kind} panel: a call can be filtered for, run again, edited, compared and copied as code`, async ({
    page,
    site,
    inspect,
  }) => {
    const script = `let total = 0;
      add('tally', {
        inputSchema: { type: 'object', properties: { note: { type: 'string' } } },
        execute: ({ note }) => ({ note, total: ++total }),
      });
      add('broken', { execute() { throw new Error('No water') } })`;
    const note = `it's "quoted" \`\${globalThis.broke = 1}\`\n</script>`;
    await page.goto(site.serve('/', pageWith(script)));
    await callFromPage(page, 'tally', { note });
    await callAsAgent(page, 'broken', {});
    const ui = await inspect(kind);
    await ui.show('Calls');
    await ui.panel.getByRole('combobox', { name: 'Status' }).selectOption('Failed');
    await expect(ui.entries).toHaveText([/^broken Failed/]);
    await ui.panel.getByRole('combobox', { name: 'Status' }).selectOption('Calls only');
    await ui.panel.getByRole('searchbox', { name: 'Filter calls' }).fill('QUOTED');
    await expect(ui.entries).toHaveText([/^tally/]);

    await ui.openEntry(ui.entries.first());
    await ui.button('Run again').click();
    await expect(ui.result).toContainText('total: 2');
    await ui.panel.getByRole('combobox', { name: 'Compare with' }).selectOption({ index: 1 });
    await expect(ui.panel.getByRole('deletion')).toHaveText('-  "total": 1');
    await expect(ui.panel.getByRole('insertion')).toHaveText('+  "total": 2');

    const snippet = await ui.copy('Copy as console snippet');
    expect(JSON.parse(await page.evaluate(snippet.replace(/^await /, '')))).toEqual({ note, total: 3 });
    expect(await page.evaluate('globalThis.broke')).toBeUndefined();

    await ui.button('Edit and run').click();
    await expect(ui.panel.getByRole('textbox', { name: /^note/ })).toHaveValue(note);
  });
}

test('running again asks for a consequential tool, and so does its snippet', async ({
  page,
  site,
  inspect,
}) => {
  await page.goto(site.serve('/', pageWith("add('buy', { annotations: { consequentialHint: true } })")));
  await callFromPage(page, 'buy', {});
  const ui = await inspect();
  await ui.show('Calls');
  await ui.openEntry(ui.entries.filter({ hasText: /^buy/ }));
  await ui.button('Run again').click();
  await ui.question.getByRole('button', { name: 'Cancel' }).click();
  const snippet = await ui.copy('Copy as console snippet');
  const [dialog] = await Promise.all([
    page.waitForEvent('dialog').then((dialog) => dialog.dismiss().then(() => dialog)),
    page.evaluate(snippet.replace(/^await /, '')),
  ]);
  expect(dialog.message()).toBe(`Run buy on ${site.origin} with {}?`);
  expect(await runsOn(page)).toEqual(['buy']);
});

test('one panel can cancel the call that the other made', { tag: '@devtools' }, async ({
  page,
  site,
  inspect,
}) => {
  await page.goto(site.serve('/', pageWith("add('slow', { execute: () => new Promise(() => {}) })")));
  const [side, devtools] = [await inspect('side'), await inspect('devtools')];
  await side.run('slow');
  await expect.poll(() => runsOn(page)).toEqual(['slow']);
  await devtools.show('Calls');
  await devtools.openEntry(devtools.entries.filter({ hasText: 'Running' }));
  await devtools.button('Cancel').click();
  await expect(side.result).toContainText('Cancelled');
});

for (const kind of PANELS) {
  test(`${kind} panel: exports and saves show what they mask, after Clear and once the tool is gone`, async ({
    page,
    site,
    inspect,
  }) => {
    const tools = `
      add('login', {
        inputSchema: { type: 'object', properties: { word: { type: 'string', format: 'password' } } },
        execute: ({ word }) => { window.word = word; return 'ok' },
      });
      add('status', { execute: () => ({ next: '/?w=' + encodeURIComponent(word), token: 'USDC', door: 'blue' }) });`;
    await page.goto(site.serve('/', pageWith(tools)));
    await callFromPage(page, 'login', { word: 'correct horse' });
    // One panel opens while the tool is there, and the other once it is gone.
    if (kind === 'devtools') await page.evaluate("remove('login')");
    const ui = await inspect(kind);
    const suites = new Suites(ui);
    const downloaded = async (button: string) => {
      const [file] = await Promise.all([suites.host.waitForEvent('download'), ui.button(button).click()]);
      return readFile(await file.path(), 'utf8');
    };
    await ui.show('Calls');
    await expect(ui.entries.filter({ hasText: 'correct horse' })).toHaveCount(1);
    if (kind === 'side') await page.evaluate("remove('login')");
    await expect(ui.entries).toHaveCount(3);
    await ui.button('Clear').click();
    await expect(ui.entries).toHaveCount(0);
    expect(JSON.parse(await downloaded('Export as JSON'))).toMatchObject({ version: 1, secretsMasked: true });
    await callFromPage(page, 'status', {});
    await expect(ui.entries).toHaveCount(1);

    await ui.button('Export as JSON').click();
    const masked = suites.dialog.getByRole('listitem').filter({ has: ui.panel.getByRole('checkbox') });
    await expect(masked).toHaveText([/correct horse/, /USDC.*Named token/]);
    await suites.dialog.getByRole('checkbox', { name: 'USDC' }).uncheck();
    await ui.button('Mask another value').click();
    await suites.field('Value to mask').fill('blue');
    await suites.field('Value to mask').press('Enter');
    await expect(masked).toHaveCount(3);
    await expectGoodLook(ui.panel, `${kind}-mask-export`);
    const [{ outcome }] = JSON.parse(await downloaded('Download')).entries;
    expect(JSON.parse(outcome.text)).toEqual({ next: '/?w=[masked]', token: 'USDC', door: '[masked]' });

    await ui.panel.getByRole('checkbox', { name: 'Include secrets' }).check();
    expect(await downloaded('Export as JSON')).toContain('correct%20horse');
    const search = ui.panel.getByRole('searchbox', { name: 'Filter calls' });
    await search.fill('no such text');
    const { filter } = JSON.parse(await downloaded('Export as JSON'));
    expect(filter).toEqual({ status: 'all', byText: true, leftOut: 1 });
    await search.clear();

    await ui.openEntry(ui.entries.first());
    await ui.button('Save to suite').click();
    await suites.field('Name').fill('Status');
    await suites.dialog.getByRole('combobox', { name: 'Expect' }).selectOption('values');
    await expect(masked.nth(1)).toContainText('only its type is checked');
    await suites.dialog.getByRole('checkbox', { name: 'USDC' }).uncheck();
    await expectGoodLook(ui.panel, `${kind}-mask-save`);
    await ui.button('Save').click();
    const [saved] = JSON.parse(await suites.export('suites.json', { includeSecrets: true })).suites;
    expect(saved.steps[0].result).toEqual({
      next: { $type: 'string' },
      token: 'USDC',
      door: { $type: 'string' },
    });
    expect(await suites.export('suites.json')).not.toContain('USDC');
  });
}

for (const kind of PANELS) {
  test(`${kind} panel: requests, navigations and tool changes during a call are shown as coinciding`, async ({
    page,
    site,
    inspect,
  }) => {
    const script = `add('peek', {
      annotations: { readOnlyHint: true },
      async execute() {
        await fetch('/api/beds/7?token=private', { method: 'DELETE', body: 'private' });
        add('extra');
        await new Promise((loaded) => Object.assign(document.querySelector('iframe'), { onload: loaded, src: '/shown' }));
      },
    })`;
    site.serve('/shown', '<p>Shown');
    await page.goto(site.serve('/', pageWith(script, '<iframe></iframe>')));
    const ui = await inspect(kind);
    await ui.run('peek');
    await expect(ui.result).toContainText('Returned');
    await ui.show('Calls');
    await ui.openEntry(ui.entries.filter({ hasText: /^peek/ }));
    const during = ui.panel.getByRole('region', { name: 'Effects' });
    const seen = ['DELETE /api/beds/7 404', 'Registered extra', 'Navigated another frame to /shown'];
    for (const text of ['may be unrelated', ...seen]) await expect(during).toContainText(text);
    await expect(during).not.toContainText('private');
  });
}

test('10,000 calls keep the list windowed, and what is dropped past the limit is counted', async ({
  page,
  site,
  inspect,
}) => {
  await page.goto(site.serve('/', pageWith(ECHO)));
  const ui = await inspect();
  await ui.show('Calls');
  await expect(ui.entries).toHaveCount(1);
  await page.evaluate(async () => {
    const [tool] = await document.modelContext.getTools();
    const call = (n) =>
      document.modelContext.executeTool(tool, { toJSON: () => ({ n }), toString: () => `{"n":${n}}` });
    for (let first = 0; first < 10_050; first += 50)
      await Promise.all(Array.from({ length: 50 }, (_, n) => call(first + n)));
  });
  await expect(ui.view).toContainText('51 older records dropped');
  await expect(ui.entries.last()).toContainText('Returned by the page {"n":10049}');
  expect(await ui.entries.count()).toBeLessThan(120);
  await ui.show('Tools');
  await expect(ui.tool('echo')).toContainText('10,000 calls');
});

test("cancelling our call leaves an agent's call to the same tool alone", async ({ page, site, inspect }) => {
  await page.goto(
    site.serve(
      '/',
      pageWith("var finish = []; add('slow', { execute: () => new Promise((done) => finish.push(done)) })"),
    ),
  );
  const ui = await inspect();
  const answered = callAsAgent(page, 'slow', {});
  await expect.poll(() => runsOn(page)).toHaveLength(1);
  await ui.run('slow');
  await expect.poll(() => runsOn(page)).toHaveLength(2);
  await ui.button('Cancel').click();
  await expect(ui.result).toContainText('Cancelled');
  await page.evaluate("finish.forEach((done) => done('late'))");
  await answered;
  await ui.show('Calls');
  await expect(ui.entries).toContainText([/Returned by an agent/, /Cancelled by you/]);
});

test("another caller's form password is masked in its echo, though the form went before the panel opened", async ({
  page,
  site,
  inspect,
}) => {
  const form =
    '<form toolname="sign_in" tooldescription="Signs in" toolautosubmit><input name="word" type="password"></form>';
  const script = `document.forms[0].onsubmit = (event) => {
    event.preventDefault();
    event.respondWith(Promise.resolve('/next?' + new URLSearchParams({ w: event.target.word.value })));
  }`;
  await page.goto(site.serve('/', pageWith(script, form)));
  await expect
    .poll(() => page.evaluate('document.modelContext.getTools().then(({ length }) => length)'))
    .toBe(1);
  await callFromPage(page, 'sign_in', { word: 'correct horse' });
  await page.evaluate(() => document.forms[0]?.remove());
  const ui = await inspect();
  await ui.show('Calls');
  await expect(ui.entries.filter({ hasText: 'Returned' })).toHaveCount(1);
  await ui.button('Export as JSON').click();
  const [file] = await Promise.all([ui.panel.waitForEvent('download'), ui.button('Download').click()]);
  const text = await readFile(await file.path(), 'utf8');
  expect(text).toContain('/next?w=[masked]');
  expect(text).not.toContain('horse');
});

test('a call made at load follows the registration of its tool', async ({ page, site, inspect }) => {
  const script = `add('first'); document.modelContext.getTools().then(([tool]) =>
    document.modelContext.executeTool(tool, { toJSON: () => ({}), toString: () => '{}' }))`;
  await page.goto(site.serve('/', pageWith(script)));
  const ui = await inspect();
  await ui.show('Calls');
  await expect(ui.entries).toHaveCount(2);
  await page.reload();
  await expect(ui.entries).toContainText([/Registered/, /Returned/, /Registered/, /Returned/]);
});
