import { expect, Form, object, test, text } from './support/form.ts';

test('a string-or-integer lets the type be picked, and shows its description', async ({
  openForm,
  expectSent,
}) => {
  const form = await openForm(
    object({ v: { description: 'Shelf label or number', anyOf: [{ type: 'integer' }, text] } }),
  );
  await expect(form.field('v')).toHaveAccessibleDescription(/Shelf label or number/);
  await form.field('v').fill('8');
  await expectSent(form, { v: 8 });
  await form.choose('Variant of v', 'string');
  await expectSent(form, { v: '8' });
  await form.field('v').fill('top');
  await expectSent(form, { v: 'top' });
});

test('a union at the root fills its tag and sends only the chosen branch', async ({
  openForm,
  expectSent,
}) => {
  const post = { properties: { by: { const: 'post' }, street: text }, required: ['by', 'street'] };
  const pickup = {
    properties: { by: { const: 'pickup' }, store: { type: 'integer' } },
    required: ['by', 'store'],
  };
  const form = await openForm({ type: 'object', oneOf: [post, pickup] });
  await form.field('street').fill('Elm');
  await form.choose('Variant of Input', 'by: pickup');
  await form.run();
  await expect(form.field('store')).toHaveAccessibleDescription(/Required/);
  await form.field('store').fill('4');
  await expectSent(form, { by: 'pickup', store: 4 });
  await form.choose('Variant of Input', 'by: post');
  await expectSent(form, { by: 'post', street: 'Elm' });
});

test('references are followed, recursion opens on request, and nothing is fetched', async ({
  openForm,
  expectSent,
  site,
}) => {
  const remote = site.serve('/remote.json', '{}');
  const form = await openForm({
    ...object({ v: { $ref: '#/$defs/bed' }, far: { $ref: remote }, pair: { $ref: '#/$defs/pair' } }),
    $defs: {
      bed: object({ label: text, next: { $ref: '#/$defs/bed' } }),
      pair: { type: 'array', prefixItems: [text, { $ref: '#/$defs/pair' }] },
    },
  });
  await expect(form.field('label')).toHaveCount(1);
  await expect(form.field('pair[1][0]')).toBeHidden();
  await form.button('Contents of next').click();
  await form.expectPayload({});
  await form.field('label').nth(1).fill('inner');
  await expectSent(form, { v: { next: { label: 'inner' } } });
  await expect(form.view).toContainText('is never fetched');
  expect(site.requests).not.toContain(remote);
});

test('items are added, moved and removed from the keyboard, and the focus follows', async ({
  openForm,
  expectSent,
}) => {
  const form = await openForm(object({ v: { type: 'array', items: text, maxItems: 3 } }));
  const { keyboard } = form.panel;
  for (const word of ['a', 'b', 'c']) {
    await form.button('Add item to v').press('Enter');
    await keyboard.type(word);
  }
  await expect(form.button('Add item to v')).toBeHidden();
  await keyboard.press('Tab');
  await keyboard.press('Enter');
  await keyboard.press('Enter');
  await expectSent(form, { v: ['c', 'a', 'b'] });
  await form.button('Remove v[0]').press('Enter');
  await keyboard.press('Enter');
  await form.expectPayload({ v: ['b'] });
  await keyboard.press('Enter');
  await form.expectPayload({});
  await expect(form.button('Add item to v')).toBeFocused();
});

for (const keyword of ['items', 'prefixItems']) {
  test(`a tuple spelled with ${keyword} has a control for each position`, async ({
    openForm,
    expectSent,
  }) => {
    const form = await openForm(
      object({ v: { type: 'array', [keyword]: [{ type: 'number' }, { type: 'boolean' }] } }),
    );
    await form.choose('v[1]', 'false');
    await expect(form.payload).toContainText('v[0]: Needs a value');
    await form.field('v[0]').fill('2.5');
    await expectSent(form, { v: [2.5, false] });
  });
}

test('a map takes keys of its own, and refuses one that is given twice', async ({ openForm, expectSent }) => {
  const form = await openForm(object({ v: { type: 'object', additionalProperties: { type: 'integer' } } }));
  for (const amount of ['1', '2']) {
    await form.button('Add key to v').click();
    await form.panel.keyboard.type('oak');
    await form.panel.keyboard.press('Tab');
    await form.panel.keyboard.type(amount);
  }
  await expect(form.payload).toContainText('v.oak: This key appears twice');
  await form.field('Key 2 of v').fill('ash');
  await expectSent(form, { v: { oak: 1, ash: 2 } });
});

test('allOf, conditions and dependencies bring in their fields as the input changes', async ({
  openForm,
  expectSent,
}) => {
  const form = await openForm(`{"type": "object",
    "allOf": [{"properties": {"gift": {"type": "boolean"}}}, {"properties": {"card": {"type": "string"}}}],
    "if": {"properties": {"gift": {"const": true}}, "required": ["gift"]},
    "then": {"properties": {"message": {"type": "string"}}, "required": ["message"]},
    "dependentSchemas": {"card": {"properties": {"cvc": {"type": "integer"}}}}}`);
  await expect(form.field('gift')).toBeVisible();
  await expect(form.field('message').or(form.field('cvc'))).toHaveCount(0);
  await form.choose('gift', 'true');
  await form.field('card').pressSequentially('visa');
  await form.field('cvc').fill('123');
  await form.run();
  await expect(form.field('message')).toHaveAccessibleDescription(/Required/);
  await form.field('message').fill('Enjoy');
  await expectSent(form, { gift: true, card: 'visa', message: 'Enjoy', cvc: 123 });
});

test('every field of a long form is drawn', async ({ openForm, expectSent }) => {
  const form = await openForm(
    object(Object.fromEntries(Array.from({ length: 200 }, (_, at) => [`f${at}`, text]))),
  );
  await form.field('f199').fill('last');
  await expectSent(form, { f199: 'last' });
});

test("the schema that Chrome makes from a form gets pickers, and the page's form accepts the input", async ({
  page,
  site,
  openPanel,
}) => {
  const html = `<form toolname="book" tooldescription="Book" toolautosubmit
      onsubmit="event.preventDefault(); event.respondWith([...new FormData(this).values()].join(' '))">
    <input type="month" name="when"><input type="time" name="at"><input type="week" name="week" required>
    <input type="datetime-local" name="until" step="1" required><input type="color" name="tint">
    <select name="pot" required><option value="">Choose</option><option value="1">Clay</option></select>
    <label><input type="checkbox" name="extras" value="a">Saucer</label>
    <label><input type="checkbox" name="extras" value="b">Soil</label>
  </form>`;
  await page.goto(site.serve('/', html));
  const form = new Form(await openPanel('side'));
  await form.open('book');
  await form.button('Fill sample').click();
  await expect(form.field('pot').locator(':checked')).toHaveText('Clay ("1")');
  await form.field('at').fill('25:00');
  await expect(form.field('at')).toHaveAccessibleDescription(/written as hh:mm/);
  await form.view.getByLabel('Pick at').fill('09:15');
  await form.view.getByLabel('Pick when').fill('2031-04');
  await form.view.getByLabel('Pick tint').fill('#3366cc');
  for (const name of ['Saucer', 'Soil']) await form.view.getByRole('checkbox', { name }).check();
  for (const name of ['week', 'until', 'tint'])
    await expect(form.view.getByLabel(`Pick ${name}`)).toBeVisible();
  await form.run();
  await expect(form.result).toContainText(/2031-04 09:15 .* #3366cc 1 a b/);
  await expect(form.view).not.toContainText('malformed');
});
