import { callAsAgent, callFromPage } from './support/callers.ts';
import { expect, PANELS, test } from './support/fixtures.ts';
import { expectGoodLook } from './support/look.ts';

const NOTE_FORM = `
  <form toolname="note" tooldescription="Leave a note">
    <input name="text" aria-label="Text"><input name="shelf" value="top"><input name="pass" type="password" value="hunter2">
    <button>Send</button>
  </form>
  <script>
    document.forms[0].onsubmit = (event) => {
      event.preventDefault();
      const text = event.target.text.value;
      event.respondWith(text === 'bad' ? Promise.reject(new Error('Notes are full')) : Promise.resolve({ saved: text }));
    };
  </script>`;

for (const kind of PANELS) {
  test(`${kind} panel: a form waits for the person, shows what else it will submit, and then answers`, async ({
    page,
    site,
    inspect,
  }) => {
    await page.goto(site.serve('/', NOTE_FORM));
    const ui = await inspect(kind);
    await ui.open('note');
    const text = ui.panel.getByRole('textbox', { name: /^text/ });
    await text.fill('hello');
    await expect(ui.payload).toContainText(/also submits.*shelf: top.*pass: •+$/);
    await page.evaluate("document.forms[0].shelf.value = 'bottom'");
    await expect(ui.payload).toContainText('shelf: bottom');

    await ui.run();
    await expect(ui.result).toContainText('Filled, waiting for you to submit');
    await expect(page.getByLabel('Text')).toHaveValue('hello');
    await page.getByRole('button', { name: 'Send' }).click();
    await expect(ui.result).toContainText('saved: "hello"');

    await text.fill('bad');
    await ui.run();
    await expect(page.getByLabel('Text')).toHaveValue('bad');
    await page.getByRole('button', { name: 'Send' }).click();
    await expect(ui.result).toContainText(/threwError: Notes are full.*respondWith promise was rejected/);

    await ui.run();
    await expect(ui.result).toContainText('waiting for you');
    await ui.button('Cancel').click();
    await expect(ui.result).toContainText('Cancelled');

    await ui.button('Highlight the form on the page').click();
    await page.waitForFunction(() => document.forms[0].getAnimations().length > 0);
  });
}

test("other callers' form calls are followed, and a form takes one call at a time", async ({
  page,
  site,
  inspect,
}) => {
  await page.goto(site.serve('/', NOTE_FORM));
  const ui = await inspect();
  await ui.expectTools(['note']);
  for (const [call, text] of [
    [callAsAgent, 'driven'],
    [callFromPage, 'paged'],
  ]) {
    const answered = call(page, 'note', { text });
    await ui.show('Calls');
    await expect(ui.entries.last()).toContainText(new RegExp(`Waiting for you.*"text":"${text}"`));
    await ui.show('Tools');
    await ui.run('note');
    await expect(ui.result).toContainText(/Another call is still using this form.*Submit or reset/);
    await page.getByRole('button', { name: 'Send' }).click();
    await answered;
  }
  await ui.show('Calls');
  await expect(ui.entries).toContainText([
    /Returned by an agent/,
    /Not run/,
    /Returned by the page/,
    /Not run/,
  ]);
  await expect(ui.view).not.toContainText('hunter2');
});

test('a form that was left waiting by a closed panel can be freed from the next', {
  tag: '@devtools',
}, async ({ page, site, inspect }) => {
  await page.goto(site.serve('/', NOTE_FORM));
  const ui = await inspect('devtools');
  await ui.run('note');
  await expect(ui.result).toContainText('waiting for you');
  await ui.panel.goto(ui.panel.url());
  await ui.run('note');
  await expect(ui.result).toContainText('Another call is still using this form');
  await expectGoodLook(ui.panel, 'form-in-use');
  await ui.button('Cancel').click();
  await expect(ui.result).toContainText('You can run it again now');
  await ui.run();
  await expect(ui.result).toContainText('waiting for you');
});

const PLACES = { 'this tab': '', 'another frame': 'target="results"', 'a new tab': 'target="_blank"' };
for (const [place, target] of Object.entries(PLACES)) {
  test(`a form that navigates ${place} says where it went, and shows that page's JSON-LD`, {
    tag: '@devtools',
  }, async ({ page, site, inspect }) => {
    const server = site.hold('/found');
    site.serve('/found', '<script type="application/ld+json">{"@type":"Product","name":"Fern"}</script>');
    const form = `<form toolname="find" tooldescription="Find" toolautosubmit action="/found" ${target}><input name="q"></form>`;
    await page.goto(site.serve('/', `${form}<iframe name="results"></iframe>`));
    const ui = await inspect('devtools');
    await ui.run('find');
    await expect(ui.result).toContainText(
      `taking ${place} to ${server.url}. The server has not answered yet.`,
    );
    server.release();
    await expect(ui.result).toContainText(`The form navigated ${place} to ${site.origin}/found`);
    await expect(ui.result).toContainText('name: "Fern"');
  });
}

const formWith = (attributes, onSubmit) => `
  <form toolname="note" tooldescription="Leave a note" ${attributes}><input name="text" required><button>Send</button></form>
  <script>document.forms[0].onsubmit = (event) => { event.preventDefault(); ${onSubmit} }</script>`;

const ENDINGS = {
  'is never answered': { html: formWith('toolautosubmit', ''), status: 'Failed' },
  'fails validation': { html: formWith('toolautosubmit', ''), input: {}, status: 'Failed' },
  'removes its form as it answers': {
    html: formWith(
      'toolautosubmit',
      'event.respondWith(fetch("/slow").then(() => "ok")); event.target.remove()',
    ),
    status: 'Returned',
  },
  'has its form redefined while it waits': {
    html: formWith('', ''),
    meanwhile: "document.forms[0].insertAdjacentHTML('beforeend', '<input name=more>')",
    status: 'Cancelled',
  },
};

for (const [ending, { html, input = { text: 'hi' }, meanwhile, status }] of Object.entries(ENDINGS)) {
  test(`an agent's form call that ${ending} still comes to an end`, async ({ page, site, inspect }) => {
    await page.goto(site.serve('/', html));
    const ui = await inspect();
    await ui.show('Calls');
    await expect(ui.entries).toHaveCount(1);
    callAsAgent(page, 'note', input).catch(() => {});
    const call = ui.entries.filter({ hasText: 'by an agent' });
    if (meanwhile) {
      await expect(call).toContainText('Waiting for you');
      await page.evaluate(meanwhile);
    }
    await expect(call).toContainText(status);
  });
}

test('a caller who fills a waiting form takes it over, and the first call is not left pending', async ({
  page,
  site,
  inspect,
}) => {
  await page.goto(site.serve('/', NOTE_FORM));
  const ui = await inspect();
  await ui.open('note');
  await ui.panel.getByRole('textbox', { name: /^text/ }).fill('mine');
  await ui.run();
  await expect(page.getByLabel('Text')).toHaveValue('mine');
  callFromPage(page, 'note', { text: 'theirs' }).catch(() => {});
  await expect(ui.result).toContainText('Another caller filled the form');
  await ui.show('Calls');
  await expect(ui.entries.last()).toContainText(/Waiting for you by the page.*theirs/);
});

test("a form's password field is a secret, whatever it is called", async ({ page, site, inspect }) => {
  const form =
    '<form toolname="enter" tooldescription="Enter" toolautosubmit><input type="password" name="word"></form>';
  await page.goto(site.serve('/', form));
  const ui = await inspect();
  await ui.open('enter');
  await ui.panel.getByRole('textbox', { name: /^word/ }).fill('open sesame');
  await ui.run();
  await ui.show('Calls');
  await ui.openEntry(ui.entries.filter({ hasText: /^enter/ }));
  expect(await ui.copy('Copy as console snippet')).toContain('{\\"word\\":\\"[masked]\\"}');
});

test('a form that leads to another site keeps its result on show', async ({ page, site, inspect }) => {
  const action = site.serve('/found', '<script type="application/ld+json">{"name":"Fern"}</script>', {
    origin: site.crossOrigin,
  });
  await page.goto(
    site.serve('/', `<form toolname="find" tooldescription="Find" toolautosubmit action="${action}"></form>`),
  );
  const ui = await inspect();
  await ui.run('find');
  await expect(ui.view).toContainText('No tools on this page');
  await expect(ui.result).toContainText('name: "Fern"');
});
