import { expect, PANELS, pageWith, runsOn, test } from './support/fixtures.ts';
import { tabTo } from './support/keyboard.ts';
import { expectGoodLook } from './support/look.ts';

for (const kind of PANELS) {
  test(`${kind} panel: a tool's whole definition is shown and can be copied`, async ({
    page,
    site,
    inspect,
  }) => {
    const inputSchema = {
      type: 'object',
      properties: {
        bed: { type: 'object', properties: { rows: { type: 'integer', description: 'How many rows' } } },
      },
    };
    const definition = { title: 'Sow a bed', description: 'Sows seeds', inputSchema };
    const script = `add('sow', ${JSON.stringify({ ...definition, annotations: { readOnlyHint: true } })}); add('water')`;
    await page.goto(site.serve('/', pageWith(script)));
    const ui = await inspect(kind);
    await ui.expectTools(['sow', 'water']);
    const all = JSON.parse(await ui.copy('Copy all tools as JSON'));
    expect(all).toMatchObject({ version: 1, tools: [{ name: 'sow' }, { name: 'water' }] });

    await ui.open('sow');
    for (const text of ['Sow a bed', 'Sows seeds', `Script tool · Top page · ${site.origin}`]) {
      await expect(ui.view).toContainText(text);
    }
    await expect(ui.panel.getByRole('table')).toHaveCount(0);
    await expect(ui.view).not.toContainText(/\d \/ \d/);
    for (const fold of ['Parameters', 'Annotations']) await ui.panel.getByText(fold, { exact: true }).click();
    await expect(ui.panel.getByRole('table', { name: 'Parameters' })).toContainText(
      /rows 4 \/ 30.*integer.*How many rows 13 \/ 150/,
    );
    await expect(ui.view).toContainText('name 3 / 30 and description 10 / 500');
    await expect(ui.panel.getByRole('table', { name: 'Annotations' }).getByRole('row')).toHaveText([
      /Hint/,
      /readOnlyHint.*true/,
      /consequentialHint/,
      /untrustedContentHint.*false/,
      /debugging/,
    ]);
    await ui.panel.getByText('Input schema as JSON').click();
    await expect(ui.view).toContainText('"description": "How many rows"');
    expect(JSON.parse(await ui.copy('Copy tool as JSON'))).toMatchObject({
      name: 'sow',
      ...definition,
      origin: site.origin,
    });

    await ui.open('water');
    await expect(ui.view).toContainText('may change state');
  });

  test(`${kind} panel: 300 tools are windowed, filterable and warned about`, async ({
    page,
    site,
    inspect,
  }) => {
    await page.goto(site.serve('/', pageWith("for (let n = 100; n < 400; n++) add('tool_' + n)")));
    const ui = await inspect(kind);
    await expect(ui.view).toContainText('300 tools');
    await expect(ui.view).toContainText(/Many tools\. 6,600 characters/);
    expect(await ui.tools.count()).toBeLessThan(120);

    await ui.panel.getByRole('listbox', { name: 'Tools' }).press('End');
    await expect(ui.tool('tool_399')).toBeInViewport();
    await expect(ui.tool('tool_399')).toHaveAttribute('aria-selected', 'true');

    await ui.panel.getByRole('searchbox', { name: 'Filter tools' }).fill('about _25');
    await ui.expectTools(Array.from({ length: 10 }, (_, n) => `tool_25${n}`));
    await expect(ui.view).toContainText('10 of 300 tools');
  });

  test(`${kind} panel: all five budgets are counted in code points and enforced`, async ({
    page,
    site,
    inspect,
  }) => {
    const script = `
      const schema = (name, description) => ({
        type: 'object',
        properties: { outer: { type: 'object', properties: { [name]: { type: 'string', description } } } },
      });
      for (const [prefix, extra] of [['a', 0], ['b', 1]]) {
        add(prefix.repeat(30 + extra), {
          description: '🌱'.repeat(500) + 'Z'.repeat(extra),
          inputSchema: schema('p'.repeat(30 + extra), '🌱'.repeat(150) + 'Y'.repeat(extra)),
          execute: () => '🌱'.repeat(1500) + 'TAIL'.repeat(extra),
        });
      }`;
    await page.goto(site.serve('/', pageWith(script)));
    const ui = await inspect(kind);
    await expect(ui.tool('b'.repeat(31))).toHaveAccessibleName(/over budget/);
    await expect(ui.tool('a'.repeat(30))).not.toHaveAccessibleName(/over budget/);

    await ui.run('a'.repeat(30));
    await expect(ui.result).toContainText('1,500 / 1,500');
    await expect(ui.button('Show all')).toBeHidden();
    for (const count of ['30 / 30', '500 / 500', '150 / 150']) await expect(ui.view).toContainText(count);

    await ui.run('b'.repeat(31));
    for (const count of ['31 / 30', '501 / 500', '151 / 150', '1,504 / 1,500']) {
      await expect(ui.view).toContainText(`${count} over budget`);
    }
    const beyond = await ui.panel.getByRole('mark').allTextContents();
    expect(new Set(beyond)).toEqual(new Set(['b', 'Z', 'p', 'Y']));
    await expect(ui.result).not.toContainText('TAIL');
    await ui.button('Show all').click();
    await expect(ui.result).toContainText(`${'🌱'.repeat(1500)}TAIL`);
  });
}

test("the page's text stays text, and hidden characters show", async ({ page, site, inspect }) => {
  const markup = '<img src="/fetched"><b>bold</b>';
  const script = `const text = ${JSON.stringify(`${markup}\u202e`)};
    add('marked', {
      title: text, description: text, execute: () => ({ [text]: text }),
      inputSchema: { type: 'object', properties: { [text]: { description: text, enum: [text] } } },
      annotations: { untrustedContentHint: true },
    })`;
  await page.goto(site.serve('/', pageWith(script)));
  const ui = await inspect();
  await ui.run('marked');
  await expect(ui.result).toContainText(`${markup}U+202E`);
  await expect(ui.result).toContainText('untrusted content');
  expect(await ui.panel.locator('img, b').count()).toBe(0);
  expect(await ui.view.textContent()).not.toContain('\u202e');
  expect(await ui.copy('Copy tool as JSON')).toContain('\\u202e');
  expect(site.requests).toEqual([`${site.origin}/`]);
});

test('a tool can be found, filled and run from the keyboard alone', async ({ page, site, inspect }) => {
  const schema = "{ type: 'object', properties: { note: { type: 'string' } } }";
  await page.goto(site.serve('/', pageWith(`add('first'); add('second', { inputSchema: ${schema} })`)));
  const ui = await inspect();
  const { keyboard } = ui.panel;
  await ui.expectTools(['first', 'second']);
  await ui.panel.getByRole('listbox', { name: 'Tools' }).focus();
  for (const key of ['ArrowDown', 'ArrowDown', 'Enter']) await keyboard.press(key);
  await tabTo(ui.panel.getByRole('textbox', { name: /^note/ }));
  await keyboard.type('typed');
  await keyboard.press('ControlOrMeta+Enter');
  await expect(ui.result).toContainText('note: "typed"');
  expect(await runsOn(page)).toEqual(['second']);
  const edited = ui.panel.getByText('changed since the last run');
  await expect(edited).toBeHidden();
  await keyboard.type(' more');
  await expect(edited).toBeVisible();
  await ui.button('All tools').press('Enter');
  await expect(ui.panel.getByRole('listbox', { name: 'Tools' })).toBeFocused();
});

test('the end of the budget is marked at character 1,500, folded or not', async ({ page, site, inspect }) => {
  const rows = Array.from({ length: 200 }, (_, n) => ({ id: 1000 + n, name: 'Shelf' }));
  const text = JSON.stringify({ rows });
  await page.goto(site.serve('/', pageWith(`add('list', { execute: () => (${text}) })`)));
  const ui = await inspect();
  await ui.run('list');
  await expect(ui.result).toContainText(`${text.slice(0, 1500)}The budget ends here.`);
  await expect(ui.result.getByText('The budget ends here.')).toHaveCSS('position', 'static');
  await ui.button('Show all').click();
  // The text opens with 9 characters, and each row takes 27.
  await expect(ui.result).toContainText('1054ShelfThe budget ends at the next row.1055');
  await ui.result.getByText('The budget ends').scrollIntoViewIfNeeded();
  await expectGoodLook(ui.panel, 'budget-end');
  await ui.button('Table').click();
  await expect(ui.result).toContainText('The budget ends at the next value.id: 1055');
  await ui.button('Text').click();
  await expect(ui.result.getByRole('mark')).toHaveText(text.slice(1500));
});
