import { expect, PANELS, pageWith, runsOn, test } from './support/fixtures.ts';
import { blockOn } from './support/site.ts';

const BUY = `function addBuy() {
  add('buy', {
    inputSchema: { type: 'object', properties: { item: { type: 'string' } } },
    annotations: { consequentialHint: true, readOnlyHint: true },
  });
}
addBuy();`;

for (const kind of PANELS) {
  test(`${kind} panel: a consequential tool asks every time, by button and by keyboard`, async ({
    page,
    site,
    inspect,
  }) => {
    await page.goto(site.serve('/', pageWith(BUY)));
    const ui = await inspect(kind);
    await ui.open('buy');
    const item = ui.panel.getByRole('textbox', { name: /^item/ });
    await item.fill('fern');
    await ui.run();
    await expect(ui.question).toContainText(`Run buy on ${site.origin}?`);
    await expect(ui.question).toContainText('{"item": "fern"}');
    await expect(ui.button('Cancel')).toBeFocused();
    await ui.button('Cancel').press('Enter');
    await expect(ui.question).toBeHidden();

    await item.press('ControlOrMeta+Enter');
    await ui.button('Confirm and run').click();
    await expect(ui.result).toContainText('"fern"');
    await ui.run();
    await ui.button('Cancel').press('Escape');
    await expect(ui.question).toBeHidden();
    expect(await runsOn(page)).toEqual(['buy']);
  });

  test(`${kind} panel: a running call can be cancelled`, async ({ page, site, inspect }) => {
    await page.goto(site.serve('/', pageWith("add('slow', { execute: () => new Promise(() => {}) })")));
    const ui = await inspect(kind);
    await ui.run('slow');
    await expect.poll(() => runsOn(page)).toEqual(['slow']);
    await expect(ui.button('Run')).toBeDisabled();
    await ui.button('Run').press('ControlOrMeta+Enter');
    await ui.button('Cancel').click();
    await expect(ui.result).toContainText('Cancelled');
    expect(await runsOn(page)).toEqual(['slow']);
  });

  test(`${kind} panel: a failure shows the real error beside the caller's, and never as a result`, async ({
    page,
    site,
    inspect,
  }) => {
    const script = `
      add('throws', { execute: function choosePot() { throw new Error('Choose a pot size first') } });
      add('rejects', { execute: async () => { throw 'plain words' } });
      add('reports', { execute: () => ({ error: 'Sold out' }) });
      add('envelope', { execute: () => ({ isError: true, content: [{ type: 'text', text: 'No such bed' }] }) });
      add('fine', { execute: () => ({ error: null, ok: true }) })`;
    await page.goto(site.serve('/', pageWith(script)));
    const ui = await inspect(kind);
    await ui.run('throws');
    await expect(ui.result).toContainText(
      /Failed.*The tool threwError: Choose a pot size first.*at choosePot/,
    );
    await expect(ui.result).toContainText(/The caller receivedUnknownError: Tool was executed/);
    await ui.run('rejects');
    await expect(ui.result).toContainText(/Failed.*The tool threwplain words/);
    await ui.run('reports');
    await expect(ui.result).toContainText(/Failed.*The tool reported a failure\. Sold out/);
    await ui.run('envelope');
    await expect(ui.result).toContainText(/Failed.*The tool reported a failure\. No such bed/);
    await ui.run('fine');
    await expect(ui.result).toContainText('Returned');
    await ui.backToList();
    await expect(ui.tool('reports')).toContainText('1 call, 1 failed');
    await expect(ui.tool('fine')).not.toContainText('failed');
  });
}

const REPLACEMENTS = {
  'registered anew with the same definition': (page) => page.evaluate('controllers.buy.abort(); addBuy()'),
  redefined: (page) =>
    page.evaluate("controllers.buy.abort(); add('buy', { description: 'Something else' })"),
  removed: (page) => page.evaluate('controllers.buy.abort()'),
  'brought back by a reload': (page) => page.reload(),
};

for (const [how, replace] of Object.entries(REPLACEMENTS)) {
  test(`nothing runs if the tool is ${how} while the question is open`, async ({ page, site, inspect }) => {
    await page.goto(site.serve('/', pageWith(BUY)));
    const ui = await inspect();
    await ui.run('buy');
    await ui.question.waitFor();
    await replace(page);
    await expect(ui.question).toContainText('replaced or removed');
    await ui.button('Confirm and run').click();
    await expect(ui.result).toContainText('Not run');
    expect(await runsOn(page)).toEqual([]);
  });
}

test('when the page goes during a call, the outcome is unknown and nothing is retried', async ({
  page,
  site,
  inspect,
}) => {
  await page.goto(
    site.serve('/', pageWith("add('slow', { execute: () => new Promise(() => fetch('/ran')) })")),
  );
  const ui = await inspect();
  await ui.run('slow');
  await expect.poll(() => site.requests).toContain(`${site.origin}/ran`);
  await page.reload();
  await expect(ui.result).toContainText(/Outcome unknown.*may have run/);
  await expect(ui.button('Run')).toBeEnabled();
  expect(await runsOn(page)).toEqual([]);
});

test('a result shows as a tree or as its exact text, and a long number is never rounded', async ({
  page,
  site,
  inspect,
}) => {
  const script = `add('tree', { execute: () => ({ beds: [{ id: 1 }] }) }); add('exact', { execute: () => '{"id":12345678901234567890}' })`;
  await page.goto(site.serve('/', pageWith(script)));
  const ui = await inspect();
  await ui.run('tree');
  await expect(ui.result).toContainText('beds: [1 item]');
  await ui.button('Text').click();
  await expect(ui.result).toContainText('{"beds":[{"id":1}]}');
  await ui.run('exact');
  await expect(ui.result).toContainText('12345678901234567890');
});

test('it says when the browser changed a value', async ({ page, site, inspect }) => {
  const script = `
    add('nothing', { execute() {} });
    add('empty', { execute: () => '' });
    add('map', { execute: () => new Map([[1, 2]]) });
    add('circular', { execute() { const loop = {}; return (loop.loop = loop) } })`;
  await page.goto(site.serve('/', pageWith(script)));
  const ui = await inspect();
  const notes = {
    nothing: 'returned undefined',
    empty: 'an empty string',
    map: 'such as a Map',
    circular: 'circular',
  };
  for (const [tool, note] of Object.entries(notes)) {
    await ui.run(tool);
    await expect(ui.result).toContainText(new RegExp(`The value was changed on the way.*${note}`));
  }
});

test('a declared outputSchema is shown, and results are checked against it', async ({
  page,
  site,
  inspect,
}) => {
  const script = `
    const outputSchema = { type: 'object', properties: { count: { type: 'integer' } }, required: ['count'] };
    add('good', { outputSchema, execute: () => ({ count: 2 }) });
    add('bad', { outputSchema, execute: () => ({ count: 'two' }) })`;
  await page.goto(site.serve('/', pageWith(script)));
  const ui = await inspect();
  await ui.run('good');
  await expect(ui.result).toContainText("fits the tool's output schema");
  await ui.panel.getByText('Output schema as JSON').click();
  await expect(ui.view).toContainText('"required": ["count"]');
  await ui.run('bad');
  await expect(ui.result).toContainText(/breaks the output schema.*\/count/);
});

test('a tool that unregisters itself is never shown as not having run', async ({
  page,
  site,
  inspect,
  context,
}) => {
  await page.goto(
    site.serve('/', pageWith("add('once', { execute: () => remove('once').then(() => 'done') })")),
  );
  const ui = await inspect();
  await ui.run('once');
  const dropsAnswer = context.browser().version().startsWith('150.');
  await expect(ui.result).toContainText(dropsAnswer ? 'The tool did run' : /Returned.*done/);
});

test('neither the second half of a double-click nor a held key runs a tool', async ({
  page,
  site,
  inspect,
}) => {
  await page.goto(site.serve('/', pageWith("add('first'); add('last')")));
  const ui = await inspect();
  const { mouse, keyboard } = ui.panel;
  await ui.open('first');
  await ui.button('Run').hover();
  await mouse.down({ clickCount: 2 });
  await mouse.up({ clickCount: 2 });
  await ui.run('last');
  await expect(ui.result).toContainText('Returned');
  expect(await runsOn(page)).toEqual(['last']);

  await ui.open('first');
  await ui.button('Run').focus();
  await keyboard.down('Enter');
  await expect(ui.result).toContainText('Returned');
  await keyboard.down('Enter');
  await keyboard.up('Enter');
  await ui.run('last');
  await ui.backToList();
  await expect(ui.tool('last')).toContainText('2 calls');
  await expect(ui.tool('first')).toContainText('1 call');
});

test('a question about a page that was left and returned to runs nothing', async ({
  page,
  site,
  inspect,
}) => {
  await page.goto(site.serve('/', pageWith(BUY)));
  const ui = await inspect();
  await ui.run('buy');
  await ui.question.waitFor();
  await page.goto(site.serve('/away', 'Away'));
  await expect(ui.question).toContainText('Confirming will run nothing');
  await page.goBack();
  await ui.button('Confirm and run').click();
  await expect(ui.result).toContainText('Not run');
  expect(await runsOn(page)).toEqual([]);
});

const SWAPS = {
  'a script tool': "controllers.act.abort(); add('act', { annotations: { consequentialHint: true } })",
  'a form': "document.forms[0].setAttribute('tooldescription', 'Something else')",
};
for (const [kind, swap] of Object.entries(SWAPS)) {
  test(`${kind} that a busy page replaces after Run was pressed does not run`, async ({
    page,
    site,
    inspect,
  }) => {
    const form = `<form toolname="act" tooldescription="Acts" toolautosubmit onsubmit="runs.push('act')"></form>`;
    await page.goto(site.serve('/', kind === 'a form' ? pageWith('', form) : pageWith("add('act')")));
    const ui = await inspect();
    await ui.open('act');
    const hold = site.hold('/hold');
    const blocked = page.evaluate(`${blockOn(hold.url)}; ${swap}`);
    await hold.requested;
    await ui.run();
    await expect(ui.result).toContainText('Running');
    hold.release();
    await blocked;
    await expect(ui.result).toContainText('Not run');
    expect(await runsOn(page)).toEqual([]);
  });
}
