import { PANELS } from './support/fixtures.ts';
import { expect, object, test, text } from './support/form.ts';
import { runsOn } from './support/inspector.ts';
import { expectGoodLook } from './support/look.ts';

test('issues show as a field is typed in, block Run, and yield to Run anyway', async ({
  openForm,
  expectSent,
  page,
}) => {
  const form = await openForm(
    object({ name: { ...text, minLength: 1 }, count: { type: 'integer', maximum: 9 } }, ['name']),
  );
  await form.field('count').fill('12');
  await expect(form.field('count')).toHaveAccessibleDescription(/Must be at most 9/);
  await expect(form.field('name')).toHaveAttribute('aria-invalid', 'false');
  await form.run();
  await expect(form.field('name')).toHaveAccessibleDescription(/Must not be empty/);
  expect(await runsOn(page)).toEqual([]);
  await expectSent(form, { name: '', count: 12 }, 'Run anyway');
});

test('a Run that is held back scrolls to the issue', async ({ openForm }) => {
  const fields = Object.fromEntries(Array.from({ length: 60 }, (_, at) => [`f${at}`, text]));
  const form = await openForm(
    object({ ...fields, last: { type: 'integer' } }, [...Object.keys(fields), 'last']),
  );
  await expect(form.field('last')).not.toBeInViewport();
  await form.run();
  await expect(form.field('last')).toBeInViewport();
});

test('broken JSON in a free-form field is named, kept as typed, and never sent', async ({
  openForm,
  expectSent,
  page,
}) => {
  const form = await openForm(object({ v: { type: 'object' } }));
  await form.field('v').pressSequentially('{"a":');
  await form.run();
  await expect(form.view.getByText('Not sent.')).toBeVisible();
  await expect(form.field('v')).toHaveValue('{"a":');
  await expect(form.field('v')).toHaveAccessibleDescription(/Line 1, column 6: Expected a value/);
  expect(await runsOn(page)).toEqual([]);
  await form.field('v').fill('[1]');
  await expectSent(form, { v: [1] }, 'Run anyway');
});

test('a malformed schema names its bad path, takes JSON, and spares other tools', async ({
  openForm,
  expectSent,
}) => {
  const form = await openForm({ type: 'object', properties: { v: 'string' } });
  await expect(form.view).toContainText('#/properties/v A schema must be an object or a boolean');
  await form.field('v').fill('"fern"');
  await expectSent(form, { v: 'fern' });
  await form.run('other');
  await expect(form.result).toContainText('{}');
});

test('a runaway pattern is stopped, and the next input is checked as usual', async ({
  openForm,
  expectSent,
}) => {
  const form = await openForm(object({ v: { ...text, pattern: '^(a+)+$' } }));
  const endless = `${'a'.repeat(60)}!`;
  await form.field('v').fill(endless);
  await expect(form.view).toContainText('Could not be checked');
  await expectSent(form, { v: endless }, 'Run anyway');
  await form.field('v').fill('aaa');
  await expectSent(form, { v: 'aaa' });
});

test('an endless reference is named, and the tool can still be run', async ({ openForm, expectSent }) => {
  const form = await openForm({ ...object({ v: text }), $ref: '#' });
  await expect(form.view).toContainText('leads back to itself');
  await form.field('v').fill('a');
  await expectSent(form, { v: 'a' }, 'Run anyway');
});

for (const kind of PANELS) {
  test(`JSON mode keeps step with the form and keeps unknown keys (${kind})`, async ({
    openForm,
    expectSent,
    page,
  }) => {
    const form = await openForm(object({ v: text, count: { type: 'integer' } }), kind);
    const editor = form.field('Input as JSON');
    await form.field('v').fill('fern');
    await form.button('JSON').click();
    await expect(editor).toContainText('"v": "fern"');

    await editor.fill('{"count": 1,,}');
    await expect(editor).toHaveAccessibleDescription(/Line 1, column 13/);
    await form.button('Form').click();
    await expect(form.view.getByRole('alert')).toContainText('Fix it');
    await editor.fill('{"count": "many"}');
    await expect(editor).toHaveAccessibleDescription(/count: Must be an integer, not a string/);

    await editor.fill('{"extra": [1, {"a": null}], /* note */ "count": 2,}');
    await editor.press('Control+Enter');
    await expect(form.result).toContainText('Call 1');
    expect(await page.evaluate('received')).toEqual(['{"extra":[1,{"a":null}],"count":2}']);
    await form.button('Form').click();
    await form.field('count').fill('3');
    await expectSent(form, { extra: [1, { a: null }], count: 3 });
  });
}

test('the JSON editor completes keys and values from the schema', async ({ openForm }) => {
  const form = await openForm(object({ light: { enum: ['sun', 'shade'] } }));
  await form.button('JSON').click();
  await form.field('Input as JSON').press('ArrowRight');
  const completions = form.panel.getByRole('listbox', { name: 'Completions' });
  await form.panel.keyboard.type('"li');
  await completions.getByRole('option', { name: '"light"' }).click();
  await form.panel.keyboard.type('"sh');
  await completions.getByRole('option', { name: '"shade"' }).click();
  await form.expectPayload({ light: 'shade' });
});

test('both editors pass axe and fit the side panel, light and dark', async ({ openForm }) => {
  const properties = {
    [`long_\u202e${'name'.repeat(20)}`]: { ...text, description: 'word'.repeat(60), default: 'x' },
    when: { type: ['string', 'null'], format: 'date-time' },
    count: { type: 'integer' },
    set: { type: 'array', uniqueItems: true, items: { enum: ['a', 'b'.repeat(90)] } },
    rows: {
      type: 'array',
      minItems: 2,
      items: { anyOf: [object({ a: text }), { enum: ['c'.repeat(90)] }] },
    },
    map: { additionalProperties: { type: ['string', 'number'] } },
  };
  const form = await openForm(object(properties, Object.keys(properties)));
  await expect(form.view.getByRole('textbox', { name: /^long_⟨U\+202E⟩/ })).toBeVisible();
  await expectGoodLook(form.panel, 'form-blank');
  await form.button('Fill sample').click();
  await expect(form.field('count')).toHaveValue('1');
  await form.field('count').fill('1.5');
  await expect(form.field('count')).toHaveAttribute('aria-invalid', 'true');
  await expectGoodLook(form.panel, 'form-invalid');
  await form.button('JSON').click();
  await expect(form.field('Input as JSON')).toBeVisible();
  await expectGoodLook(form.panel, 'form-json');
});
