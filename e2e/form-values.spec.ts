import { PANELS } from './support/fixtures.ts';
import { expect, object, test, text } from './support/form.ts';
import { runsOn } from './support/inspector.ts';

test('untouched optional fields and containers are not sent, and empty ones can be', async ({
  openForm,
  expectSent,
}) => {
  const form = await openForm(
    object({ v: text, list: { type: 'array', items: text }, range: object({ from: text }, ['from']) }),
  );
  await expectSent(form, {});
  await form.button('Send empty list').click();
  await form.button('Send empty v').click();
  await expectSent(form, { v: '', list: [] });

  await form.field('from').fill('May');
  await form.expectPayload({ v: '', list: [], range: { from: 'May' } });
  await form.field('from').fill('');
  await form.button('Omit list').click();
  await form.expectPayload({ v: '' });
});

for (const kind of PANELS) {
  test(`a blank box sends the same whether or not it was typed in (${kind})`, async ({
    openForm,
    expectSent,
  }) => {
    const form = await openForm(
      object({ prefix: text, limit: { type: 'integer' }, note: text }, ['prefix']),
      kind,
    );
    await form.expectPayload({ prefix: '' });
    for (const name of ['prefix', 'limit', 'note']) {
      await form.field(name).pressSequentially('4');
      await form.field(name).press('Backspace');
    }
    await expect(form.field('prefix')).toHaveAttribute('placeholder', 'empty string');
    await expect(form.field('note')).toHaveAttribute('placeholder', 'omitted');
    await expectSent(form, { prefix: '' });
  });
}

test('a nullable field reaches text, null and omitted', async ({ openForm, expectSent }) => {
  const form = await openForm(
    object({ a: { anyOf: [text, { type: 'null' }], default: null }, b: { type: ['null', 'string'] } }),
  );
  for (const name of ['a', 'b']) {
    await form.button(`Send null for ${name}`).click();
    await form.expectPayload({ [name]: null });
    await form.field(name).pressSequentially('fern');
    await expectSent(form, { [name]: 'fern' });
    await form.button(`Omit ${name}`).click();
    await form.expectPayload({});
  }
});

test('choices keep their JSON types, and look-alikes can be told apart', async ({ openForm, expectSent }) => {
  const form = await openForm(
    object({
      light: { anyOf: [{ ...text, enum: ['sun', 'shade'] }, { type: 'null' }] },
      mixed: { enum: [1, '1', true] },
      sizes: { type: 'array', items: { anyOf: [{ const: 10, title: 'Small' }, { const: 20 }] } },
    }),
  );
  await expect(form.field('light').getByRole('option')).toHaveText(['omitted', 'sun', 'shade', 'null']);
  await expect(form.field('mixed').getByRole('option')).toHaveText(['omitted', '1', '"1"', 'true']);
  await form.button('Add item to sizes').click();
  await form.choose('sizes[0]', 'Small (10)');
  await form.choose('mixed', '"1"');
  await form.choose('light', 'null');
  await expectSent(form, { light: null, mixed: '1', sizes: [10] });
  await form.choose('mixed', '1');
  await form.choose('light', 'omitted');
  await form.expectPayload({ mixed: 1, sizes: [10] });
});

test('a default is adopted by one action and does not come back when erased', async ({
  openForm,
  expectSent,
}) => {
  const form = await openForm(object({ v: { type: 'number', default: 12 } }));
  await form.expectPayload({});
  await form.button('Use default 12 for v').click();
  await form.expectPayload({ v: 12 });
  await form.field('v').fill('');
  await form.expectPayload({});
  await expect(form.field('v')).toHaveValue('');
  await form.field('v').pressSequentially('7');
  await expectSent(form, { v: 7 });
});

test('a number that would be rounded is refused, even by the shortcut', async ({ openForm, page }) => {
  const form = await openForm(object({ v: { type: 'integer' } }));
  await form.field('v').fill('9007199254740993');
  await form.field('v').press('Control+Enter');
  await expect(form.view.getByText('Not sent.')).toBeVisible();
  await expect(form.field('v')).toHaveAccessibleDescription(/would arrive as 9007199254740992/);
  await expect(form.button('Run anyway')).toBeHidden();
  expect(await runsOn(page)).toEqual([]);
});

test('line breaks and keys such as __proto__ arrive as typed', async ({ openForm, expectSent }) => {
  const form = await openForm(
    '{"type":"object","properties":{"__proto__":{"type":"string"},"constructor":{"type":"number"}}}',
  );
  await form.field('__proto__').fill(' two\nlines ');
  await form.field('constructor').pressSequentially('-1.50');
  await expectSent(form, '{"__proto__":" two\\nlines ","constructor":-1.5}');
});

test('each tool keeps its draft, through a switch of tool, a redefinition and a reload', async ({
  openForm,
  page,
}) => {
  const form = await openForm(object({ v: text, n: { type: 'number' }, old: text }, ['old']));
  await form.field('v').fill('kept');
  await form.field('n').fill('1e');
  await form.open('other');
  await expect(form.field('v')).toHaveValue('');
  await form.open('probe');
  await page.evaluate(
    `controllers.probe.abort(); define(${JSON.stringify(object({ n: { type: 'number' }, fresh: text }))})`,
  );
  await expect(form.field('fresh')).toBeVisible();
  await form.field('n').press('End');
  await form.field('n').press('2');
  await form.expectPayload({ v: 'kept', n: 100 });
  await page.reload();
  await expect(form.field('old')).toBeVisible();
  await expect(form.field('v')).toHaveValue('kept');
});

test('Run straight after Fill sample sends the sample', async ({ page, openForm }) => {
  const form = await openForm(object({ email: text }, ['email']));
  const run = await form.button('Run').elementHandle();
  await form.button('Fill sample').evaluate((fill, next) => [fill.click(), next.click()], run);
  await expect(form.result).toContainText('Call 1');
  expect(await page.evaluate('received')).toEqual(['{"email":"alex@example.com"}']);
});

test('a sample is valid, and Undo brings back what was typed, even after a double click', async ({
  openForm,
  expectSent,
}) => {
  const form = await openForm(
    object(
      {
        email: text,
        code: { ...text, pattern: '^[A-Z]{3}$' },
        count: { type: 'integer', minimum: 3 },
        note: text,
      },
      ['email', 'code', 'count'],
    ),
  );
  await form.field('email').fill('mine');
  await form.button('Fill sample').dblclick();
  await expectSent(form, { email: 'alex@example.com', code: 'ABC', count: 3 });
  await form.button('Undo').click();
  await form.expectPayload({ email: 'mine', code: '' });
  await form.button('Reset').dblclick();
  await form.expectPayload({ email: '', code: '' });
  await form.button('Undo').click();
  await form.expectPayload({ email: 'mine', code: '' });
});

test('omitting a value keeps the focus in its field, and can be undone', async ({ openForm }) => {
  const form = await openForm(object({ v: { type: 'number' } }));
  await form.field('v').fill('5');
  await form.button('Omit v').press('Enter');
  await expect(form.field('v')).toBeFocused();
  await form.expectPayload({});
  await form.button('Undo').click();
  await form.expectPayload({ v: 5 });
});

test('hidden characters in a value are named and kept', async ({ openForm, page }) => {
  const form = await openForm(
    object({ v: { ...text, default: 'a\u200bb' }, w: { ...text, default: 'a\r\nb' } }, ['v', 'w']),
  );
  await expect(form.field('v')).toHaveAccessibleDescription(/hidden characters: U\+200B/);
  await expect(form.field('w')).toHaveValue(JSON.stringify('a\r\nb'));
  await form.run();
  await expect(form.result).toContainText('Call 1');
  expect(await page.evaluate('received')).toEqual([JSON.stringify({ v: 'a\u200bb', w: 'a\r\nb' })]);
});
