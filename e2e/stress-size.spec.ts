import { expect, pageWith, runsOn, test } from './support/fixtures.ts';

test('5,000 tools are all listed, and the last can be found and run', async ({
  page,
  site,
  inspect,
  extension,
}) => {
  await page.goto(site.serve('/', pageWith('')));
  const ui = await inspect();
  await page.evaluate("for (let n = 1000; n < 6000; n++) add('tool_' + n)");
  await expect(ui.view).toContainText('5,000 tools');
  await ui.panel.getByRole('searchbox', { name: 'Filter tools' }).fill('5999');
  await ui.run('tool_5999');
  await expect(ui.result).toContainText('Returned');
  expect(await runsOn(page)).toEqual(['tool_5999']);
  await expect.poll(() => extension.badgeText(page)).toBe('999+');
});

test('past 10,000 tools in a document, the rest are refused in plain words', async ({
  page,
  site,
  inspect,
}) => {
  await page.goto(site.serve('/', pageWith("for (let n = 10000; n <= 20000; n++) add('tool_' + n)")));
  const ui = await inspect();
  await expect(ui.view).toContainText('10,000 tools');
  await expect(ui.view).toContainText('Too many tools to show');
});

test('50 frames with the same tool give 50 entries, each with its own answer', async ({
  page,
  site,
  inspect,
}) => {
  const framed = pageWith("add('ping', { execute: () => 'from ' + name })");
  const sources = [
    site.serve('/framed', framed),
    site.serve('/framed', framed, { origin: site.crossOrigin }),
  ];
  const frames = Array.from(
    { length: 50 },
    (_, n) => `<iframe name="f${n}" allow="tools" src="${sources[n % 2]}"></iframe>`,
  );
  await page.goto(site.serve('/', frames.join('')));
  const ui = await inspect();
  await expect(ui.view).toContainText('50 tools');
  await ui.panel.getByRole('listbox', { name: 'Tools' }).press('End');
  await ui.run(ui.tools.filter({ hasText: 'in frame f49,' }));
  await expect(ui.result).toContainText('from f49');
});

test('during a flood of registrations, input is kept and a call runs once', async ({
  page,
  site,
  inspect,
}) => {
  const script = `add('steady', { inputSchema: { type: 'object', properties: { note: { type: 'string' } } } });
    var flood = setInterval(() => {
      for (let n = 0; n < 20; n++) {
        controllers['churn' + n]?.abort();
        add('churn' + n, { description: String(Math.random()) });
      }
    }, 10)`;
  await page.goto(site.serve('/', pageWith(script)));
  const ui = await inspect();
  await ui.panel.getByRole('searchbox', { name: 'Filter tools' }).fill('steady');
  await ui.open('steady');
  await ui.panel.getByRole('textbox', { name: /^note/ }).pressSequentially('typed in a storm');
  await ui.run();
  await expect(ui.result).toContainText('typed in a storm');
  await page.evaluate("clearInterval(flood); for (let n = 1; n < 20; n++) controllers['churn' + n].abort()");
  await ui.backToList();
  await ui.panel.getByRole('searchbox', { name: 'Filter tools' }).fill('');
  await ui.expectTools(['churn0', 'steady']);
  expect(await runsOn(page)).toEqual(['steady']);
});

test('an oversized definition is refused for its own tool only, which can still be run', async ({
  page,
  site,
  inspect,
}) => {
  const script = `let deep = { type: 'string' };
    for (let level = 0; level < 2000; level++) deep = { items: deep };
    add('deep', { inputSchema: { type: 'object', properties: { deep } } });
    add('long', { inputSchema: { type: 'object', description: 'x'.repeat(5e6) } });
    add('wordy', { description: 'x'.repeat(1e7) });
    add('plain')`;
  await page.goto(site.serve('/', pageWith(script)));
  const ui = await inspect();
  const refusals = {
    deep: 'nested more than 100 levels',
    long: 'input schema has 5,000,034 characters; the limit is 1,000,000',
    wordy: 'description has 10,000,000 characters',
    plain: 'About plain',
  };
  for (const [tool, refusal] of Object.entries(refusals)) {
    await ui.run(tool);
    await expect(ui.view).toContainText(refusal);
    await expect(ui.result).toContainText('Returned');
  }
  await ui.show('Calls');
  await expect(ui.view).toContainText('wordy');
});

test('a 5 MB result is kept whole, and a 100-million-character one says what was kept', async ({
  page,
  site,
  inspect,
}) => {
  const script = `add('large', { execute: () => 'word '.repeat(1e6) + 'THE END' });
    add('huge', { execute: () => '\\u0001'.repeat(1e8) });
    add('deep', { execute: () => '['.repeat(1e5) + ']'.repeat(1e5) })`;
  await page.goto(site.serve('/', pageWith(script)));
  const ui = await inspect();
  await ui.run('large');
  await expect(ui.result).toContainText('5,000,007 / 1,500');
  await ui.button('Show all').click();
  await expect.poll(() => ui.result.evaluate(({ textContent }) => textContent.slice(-7))).toBe('THE END');
  await ui.run('huge');
  await expect(ui.result).toContainText(/100,000,000 \/ 1,500.*holds the first 8,000,000/);
  await ui.button('Show all').click();
  await ui.run('deep');
  await ui.button('Show all').click();
  await expect(ui.result).toContainText(']]]');
  expect(await runsOn(page)).toEqual(['large', 'huge', 'deep']);
});

test('names that objects inherit are names like any other', async ({ page, site, inspect }) => {
  const script = `for (const name of ['__proto__', 'constructor', 'toString']) {
    const inputSchema = JSON.parse('{"type":"object","properties":{"' + name + '":{"type":"string"}}}');
    document.modelContext.registerTool({ name, description: 'Odd', inputSchema, execute: (input) => input });
  }`;
  await page.goto(site.serve('/', pageWith(script)));
  const ui = await inspect();
  for (const name of ['__proto__', 'constructor', 'toString']) {
    await ui.open(name);
    await ui.panel.getByRole('textbox', { name }).fill('value');
    await ui.run();
    await expect(ui.result).toContainText(`${name}: "value"`);
  }
});
