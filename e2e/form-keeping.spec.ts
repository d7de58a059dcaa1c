import { expect, object, test, text } from './support/form.ts';

test('a field that a condition takes away is not sent, and returns with its value', async ({
  openForm,
  expectSent,
}) => {
  const form = await openForm({
    ...object({ method: { enum: ['pickup', 'ship'], default: 'pickup' } }, ['method']),
    if: { properties: { method: { const: 'ship' } } },
    // biome-ignore lint/suspicious/noThenProperty: a keyword of JSON Schema
    then: { properties: { address: text }, required: ['address'] },
  });
  await form.expectPayload({ method: 'pickup' });
  await form.choose('method', 'ship');
  await form.field('address').fill('1 High Street');
  await form.choose('method', 'pickup');
  await expect(form.field('address')).toHaveCount(0);
  await expectSent(form, { method: 'pickup' });
  await form.choose('method', 'ship');
  await expectSent(form, { method: 'ship', address: '1 High Street' });
});

test('erasing a field leaves the variant that was picked', async ({ openForm }) => {
  const post = object({ by: { const: 'post' }, street: text }, ['by', 'street']);
  const pickup = object({ by: { const: 'pickup' }, store: { type: 'integer' } }, ['by', 'store']);
  const form = await openForm(object({ delivery: { oneOf: [post, pickup] } }));
  await form.field('Variant of delivery').selectOption('1');
  await form.field('store').fill('4');
  await form.field('store').press('Backspace');
  await form.panel.keyboard.type('57');
  await form.expectPayload({ delivery: { by: 'pickup', store: 57 } });
});

test('Undo leads back to what was typed from a default, and from a sample that was reset', async ({
  openForm,
}) => {
  const form = await openForm(object({ note: { ...text, default: 'Hello' } }));
  await form.field('note').fill('Typed');
  for (const buttons of [[/^Use default/], ['Fill sample', 'Reset']]) {
    for (const name of buttons) {
      const before = await form.payload.textContent();
      await form.panel.getByRole('button', { name }).click();
      await expect(form.payload).not.toHaveText(before);
    }
    await form.button('Undo').click();
    await form.expectPayload({ note: 'Typed' });
  }
});

test('a second press of null or × loses nothing, and Undo takes back each removal', async ({ openForm }) => {
  const tags = { type: 'array', items: text, default: ['a', 'b', 'c'] };
  const form = await openForm(object({ note: { type: ['string', 'null'] }, tags }, ['tags']));
  const typed = { note: 'Typed', tags: tags.default };
  await form.field('note').fill('Typed');
  await form.button('Send null for note').click();
  await form.expectPayload({ ...typed, note: null });
  await form.button('Send null for note').click();
  await form.expectPayload(typed);

  await form.button('Remove tags[0]').dblclick();
  await form.expectPayload({ ...typed, tags: ['b', 'c'] });
  await form.button('Remove tags[0]').press('Enter');
  await form.button('Omit note').dblclick();
  await form.expectPayload({ tags: ['c'] });
  for (const left of [['c'], ['b', 'c'], tags.default]) {
    await form.button('Undo').click();
    await form.expectPayload({ ...typed, tags: left });
  }
  await expect(form.button('Undo')).toBeHidden();
});

test('Enter runs the tool from a one-line field, and the result escapes its quotes', async ({
  openForm,
  page,
}) => {
  const form = await openForm(object({ v: text, n: { type: 'number' } }));
  await form.field('v').fill('one');
  await form.field('v').press('Enter');
  await expect(form.result).toContainText('Call 1');
  await form.field('v').press('Shift+Enter');
  await form.field('v').press('Enter');
  await form.field('n').press('Enter');
  await expect(form.result).toContainText('Call 2');
  expect(await page.evaluate('received')).toEqual(['{"v":"one"}', '{"v":"one\\n\\n"}']);

  const schema = JSON.stringify(object({ said: text }));
  await page.evaluate(`remove('probe').then(() =>
    add('probe', { inputSchema: ${schema}, annotations: { consequentialHint: true }, execute: ({ said }) => ({ said }) }))`);
  await form.field('said').fill('a", b: "c\\');
  await form.field('said').press('Enter');
  await form.button('Confirm and run').click();
  await expect(form.result).toContainText(String.raw`said: "a\", b: \"c\\"`);
});

test('a default that was erased stays erased when the page changes the schema', async ({
  openForm,
  page,
}) => {
  const amount = { type: 'integer', default: 12 };
  const form = await openForm(object({ amount }, ['amount']));
  await form.field('amount').fill('');
  const grown = object({ amount, unit: { const: 'kg' } }, ['amount', 'unit']);
  await page.evaluate(`remove('probe').then(() => define(${JSON.stringify(grown)}))`);
  await form.expectPayload({ unit: 'kg' });
});
