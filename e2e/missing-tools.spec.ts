import { expect, PANELS, pageWith, test } from './support/fixtures.ts';

const REGISTRATIONS = `var errors = [];
async function register(name, description) {
  try { await document.modelContext.registerTool({ name, description, execute() {} }) }
  catch (error) { errors.push(error.name) }
}
register('save', 'First');
for (let n = 0; n < 5; n++) register('save', 'Second');
register('cart/add', 'Invalid');`;

for (const kind of PANELS) {
  test(`${kind} panel: rejected registrations and forms that are no tools are explained`, async ({
    page,
    site,
    inspect,
  }) => {
    const app = `<script src="${site.serve('/app.js', REGISTRATIONS)}"></script>`;
    await page.goto(
      site.serve('/', `${app}<form toolname="mute"></form><form tooldescription="Nameless"></form>`),
    );
    const ui = await inspect(kind);
    await ui.expectTools(['save']);
    await expect(ui.tool('save')).toContainText('First');
    await expect(ui.view).toContainText('3 tools not registered, 1 tool registered more than once');
    const missing = ui.panel.getByRole('list', { name: 'Missing tools', includeHidden: true });
    await expect(missing).toContainText(
      /save registration rejected 5 times.*abort it.*Duplicate tool name.*register app\.js:3.*app\.js:7/,
    );
    await expect(missing).toContainText(/cart\/add registration rejected.*slash.*ASCII.*Invalid tool name/);
    await expect(missing).toContainText('mute form is not a toolIt has a toolname but no tooldescription');
    await expect(missing).toContainText('no toolname');
    expect(await page.evaluate('errors')).toEqual(Array(6).fill('InvalidStateError'));

    await page.evaluate("document.forms[0].setAttribute('tooldescription', 'Now a tool')");
    await expect(ui.view).toContainText('2 tools not registered');
    await ui.show('Calls');
    await expect(ui.entries.filter({ hasText: 'Rejected' })).toHaveCount(6);
  });
}

test.describe('in DevTools', () => {
  test.use({ dock: 'undocked' });

  test("one click opens the line that registered a tool, or a form tool's element, in a frame too", async ({
    page,
    site,
    inspect,
  }) => {
    const form = site.serve('/form', '<div><div><form toolname="note" tooldescription="Note"></form>', {
      origin: site.crossOrigin,
    });
    const app = `<script src="${site.serve('/app.js', REGISTRATIONS)}"></script>`;
    await page.goto(site.serve('/', `${app}<iframe allow="tools" src="${form}"></iframe>`));
    const ui = await inspect('devtools');
    await ui.open('save');
    await ui.button('app.js:3').last().click();
    await expect(ui.panel.page().getByText(/^Line 3, column \d+/i)).toBeVisible();

    // Back from Sources.
    await inspect('devtools');
    // The browser routes the pointer to a frame only some time after it is shown again.
    const note = ui.tool('note');
    await expect
      .poll(() => note.hover().then(() => note.evaluate((row) => row.matches(':hover'))))
      .toBe(true);
    await ui.open('note');
    await ui.button('Reveal the form in Elements').click();
    await expect(ui.panel.page().getByRole('treeitem', { selected: true })).toContainText('toolname');
  });
});

test('a tool that has since been registered, or was withdrawn on purpose, is not called missing', async ({
  page,
  site,
  inspect,
}) => {
  await page.goto(site.serve('/', pageWith(REGISTRATIONS.replace(/\n(register|for) ?\(.*/g, ''))));
  const ui = await inspect();
  await page.evaluate("register('save', '')");
  await expect(ui.view).toContainText(/No tools were accepted.*1 tool not registered.*no description/);
  await page.evaluate("add('mounted').abort('unmounted'); register('save', 'Mended')");
  await ui.expectTools(['save']);
  await expect(ui.view).not.toContainText('not registered');
});

test('a refused frame and one without scripts each say what to change', async ({ page, site, inspect }) => {
  const denied = site.serve('/denied', '', { headers: { 'X-Frame-Options': 'DENY' } });
  const guarded = site.serve('/guarded', '', {
    headers: { 'Content-Security-Policy': "frame-ancestors 'none'" },
  });
  const inner = site.serve('/inner', pageWith("add('inner')"));
  const frames = `<iframe src="${denied}"></iframe><iframe src="${guarded}"></iframe>
    <iframe name="same" sandbox="allow-same-origin" src="${inner}"></iframe>
    <iframe name="opaque" sandbox src="${inner}"></iframe><iframe></iframe><iframe srcdoc="Fine"></iframe>`;
  await page.goto(site.serve('/', frames));
  const ui = await inspect();
  await expect(ui.panel.getByRole('list', { name: 'Missing tools' }).getByRole('listitem')).toHaveText([
    /denied The frame was refused.*X-Frame-Options/,
    /guarded The frame was refused.*frame-ancestors/,
    /^same Scripts are turned off.*Add allow-scripts/,
    /^opaque Scripts are turned off/,
  ]);
});
