import { readFileSync } from 'node:fs';
import { expect, PANELS, pageWith, runsOn, test } from './support/fixtures.ts';
import { trialToken } from './support/origin-trial.ts';
import { shim } from './support/stand-ins.ts';

const NOTE = "{ type: 'object', properties: { note: { type: 'string' } } }";
const TOOLS = `add('buy', { annotations: { consequentialHint: true } }); add('echo', { inputSchema: ${NOTE} });`;
const packageScript = (name) => readFileSync(`node_modules/@mcp-b/${name}/dist/index.iife.js`, 'utf8');

async function expectEchoAndQuestion(ui, page) {
  await ui.open('echo');
  await ui.panel.getByRole('textbox', { name: /^note/ }).fill('a "quoted" fern');
  await ui.run();
  await expect(ui.result).toContainText(JSON.stringify('a "quoted" fern'));
  await ui.run('buy');
  await expect(ui.question).toContainText('consequential');
  await ui.button('Cancel').click();
  expect(await runsOn(page)).toEqual(['echo']);
}

test('a misspelt consequential hint is shown as dropped, and still asks', async ({ page, site, inspect }) => {
  await page.goto(site.serve('/', pageWith("add('buy', { annotations: { consequential: true } })")));
  const ui = await inspect();
  await ui.run('buy');
  await ui.button('Cancel').click();
  await expect(ui.panel.getByRole('row', { name: /^consequential true dropped/ })).toBeAttached();
  expect(await runsOn(page)).toEqual([]);
});

test('@mcp-b/global in front of the native API drops the hint, and the tool still asks', async ({
  page,
  site,
  inspect,
}) => {
  const library = `<script src="${site.serve('/library.js', packageScript('global'))}"></script>`;
  await page.goto(site.serve('/', library + pageWith(TOOLS)));
  const ui = await inspect();
  await ui.expectTools(['buy', 'echo']);
  await expectEchoAndQuestion(ui, page);
  await expect(ui.panel.getByRole('row', { name: /^consequentialHint true dropped/ })).toBeAttached();
  await page.evaluate(async () => {
    const [tool] = await document.modelContext.getTools();
    await document.modelContext.executeTool(tool, '{}').catch(() => {});
  });
  await ui.show('Calls');
  await expect(ui.entries.filter({ hasText: / by / })).toHaveText([/^echo.*by you/, /^buy.*by the page/]);
});

for (const webmcp of [true, false]) {
  test.describe(() => {
    test.use({ webmcp });

    test(`flag ${webmcp ? 'on' : 'off'}: a polyfill bundled with its tools leaves the hint unknown, so it asks`, async ({
      page,
      site,
      inspect,
    }) => {
      const bundle = site.serve('/bundle.js', `${packageScript('global')};\n${TOOLS}`);
      await page.goto(site.serve('/', `${pageWith('')}<script src="${bundle}"></script>`));
      const ui = await inspect();
      await expect(ui.tool('buy')).toHaveAccessibleName(/hint unknown/);
      await ui.run('buy');
      await expect(ui.question).toContainText('Hint unknown');
      await ui.button('Confirm and run').click();
      await expect(ui.result).toContainText('Returned');
    });
  });
}

test.describe('with the flag off', () => {
  test.use({ webmcp: false });

  for (const [name, kind] of [
    ['webmcp-polyfill', PANELS[0]],
    ['global', PANELS[1]],
  ]) {
    test(`${kind} panel: @mcp-b/${name} is listed, marked and called`, async ({
      page,
      site,
      inspect,
      extension,
    }) => {
      const library = `<script src="${site.serve('/library.js', packageScript(name))}"></script>`;
      await page.goto(site.serve('/', library + pageWith(TOOLS)));
      await expect.poll(() => extension.badgeText(page)).toBe('2');
      const ui = await inspect(kind);
      await expect(ui.tool('echo')).toHaveAccessibleName(/polyfilled/);
      await expectEchoAndQuestion(ui, page);
      await page.evaluate(
        "controllers.echo.abort(); add('fails', { execute() { throw new Error('No water') } })",
      );
      await ui.backToList();
      await ui.expectTools(['buy', 'fails']);
      await ui.run('fails');
      await expect(ui.result).toContainText('The tool threwError: No water');
    });
  }

  test("a polyfill's form waits for the page's call, and says where ours navigated", async ({
    page,
    site,
    inspect,
  }) => {
    site.serve('/found', '<script type="application/ld+json">{"name":"Fern"}</script>');
    const library = `<script src="${site.serve('/library.js', packageScript('global'))}"></script>`;
    const forms = `<form toolname="ask" tooldescription="Ask"><input name="q"><button>Send</button></form>
      <form toolname="find" tooldescription="Find" toolautosubmit action="/found"></form>`;
    await page.goto(site.serve('/', library + forms));
    const ui = await inspect();
    await ui.expectTools(['ask', 'find']);
    await page.evaluate(async () => {
      const [tool] = await document.modelContext.getTools();
      document.modelContext.executeTool(tool, '{"q":"fern"}');
    });
    await ui.show('Calls');
    await expect(ui.entries.last()).toContainText('Waiting for you by the page {"q":"fern"}');
    await ui.show('Tools');
    await ui.run('find');
    await expect(ui.result).toContainText(/navigated this tab.*name: "Fern"/);
  });

  for (const style of ['text', 'object'] as const) {
    test(`a shim that takes ${style} input is called once, in its own style`, async ({
      page,
      site,
      inspect,
    }) => {
      const count =
        "add('count', { execute() { throw new SyntaxError('Failed to parse input arguments') } })";
      await page.goto(site.serve('/', shim(style) + pageWith(TOOLS + count)));
      const ui = await inspect();
      await expectEchoAndQuestion(ui, page);
      await ui.run('count');
      await expect(ui.result).toContainText(/Failed.*Failed to parse input arguments/);
      expect(await runsOn(page)).toEqual(['echo', 'count']);
    });
  }

  test('a polyfill that freezes each definition still lists, calls and shows the real error', async ({
    page,
    site,
    inspect,
  }) => {
    const freezing = shim('object').replace('{ ...tool }', 'Object.freeze(tool)');
    const fails = "add('fails', { execute() { throw new Error('No water') } })";
    await page.goto(site.serve('/', freezing + pageWith(TOOLS + fails)));
    const ui = await inspect();
    await expectEchoAndQuestion(ui, page);
    await ui.run('fails');
    await expect(ui.result).toContainText('The tool threwError: No water');
  });

  test('a frozen shim with only registerTool is left alone, and listing is said to be unavailable', async ({
    page,
    site,
    inspect,
  }) => {
    const errors = [];
    page.on('pageerror', (error) => errors.push(error));
    const frozen =
      '<script>document.modelContext = Object.freeze({ registerTool() { globalThis.registered = true } })</script>';
    await page.goto(site.serve('/', frozen + pageWith("add('ping')")));
    const ui = await inspect();
    await expect(ui.view).toContainText('Listing is unavailable');
    expect([await page.evaluate('registered'), errors]).toEqual([true, []]);
  });

  const meta = (token) => `<meta http-equiv="origin-trial" content="${token}">`;
  const arrivals = {
    header: (site, token) => site.serve('/', pageWith(TOOLS), { headers: { 'Origin-Trial': token } }),
    '<meta>': (site, token) => site.serve('/', meta(token) + pageWith(TOOLS)),
  };
  for (const [way, serve] of Object.entries(arrivals)) {
    test(`a trial token by ${way} gives the browser's own tools`, async ({ page, site, inspect }) => {
      await page.goto(serve(site, trialToken(site.origin)));
      const ui = await inspect();
      await expectEchoAndQuestion(ui, page);
      await expect(ui.view).not.toContainText('reported by the page');
      // Chrome 150 does not report this hint, so there the fold is open already.
      const fold = ui.panel.locator('summary', { hasText: /^Annotations/ });
      if (!(await fold.evaluate(({ parentElement }) => parentElement.open))) await fold.click();
      await expect(ui.panel.getByRole('row', { name: /^consequentialHint true/ })).toBeVisible();
    });
  }

  test('a trial token that comes late gives tools reported by the page', async ({ page, site, inspect }) => {
    await page.goto(site.serve('/', pageWith('')));
    const ui = await inspect();
    await expect(ui.view).toContainText('WebMCP is turned off');
    await page.evaluate((content) => {
      document.head.append(
        Object.assign(document.createElement('meta'), { httpEquiv: 'origin-trial', content }),
      );
    }, trialToken(site.origin));
    await expect(ui.view).toContainText('No tools on this page');
    await page.evaluate(TOOLS);
    await expect(ui.tool('echo')).toHaveAccessibleName(/reported by the page/);
    await expectEchoAndQuestion(ui, page);
  });
});
