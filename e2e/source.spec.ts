import type { Frame, Locator } from '@playwright/test';
import { expect, type Inspector, pageWith, runsOn } from './support/fixtures.ts';
import { expectGoodLook } from './support/look.ts';
import { BUILDS, test } from './support/react-app.ts';

const markedLine = (within: Locator): Locator =>
  within.getByRole('figure', { name: 'Source' }).getByRole('mark');
const provenance = (ui: Inspector): Locator => ui.view.getByText(/^(Script|Form) tool/);

for (const build of BUILDS) {
  test(`${build} build: throws, tools and reports lead to the app's own lines`, async ({
    page,
    reactApp,
    inspect,
  }) => {
    const app = await reactApp(build);
    const at = (file: string, text: string) => `${file}:${app.lineOf(file, text)}`;
    const thrownAt = at('Admin.tsx', 'settings.report.title');
    await app.open(page, '/admin');
    const ui = await inspect();
    await ui.tool('export_report').waitFor();
    expect(app.server.requests.filter((request) => request.endsWith('.map'))).toEqual([]);

    await ui.run('export_report');
    await expect(provenance(ui)).toContainText(`${at('Admin.tsx', "'export_report'")} (found by name)`);
    await expect(ui.result.getByRole('listitem').first()).toContainText(thrownAt);
    await expect(markedLine(ui.result)).toContainText('return settings.report.title;');
    await ui.view.getByText('Registered at').click();
    await expect(ui.view.getByRole('list', { name: 'Stack' }).getByRole('listitem')).toContainText([
      /register\.ts:\d+/,
      /^\d+ library frames$/,
    ]);
    if (build === 'production') await expectGoodLook(ui.panel, 'source-throw-side');

    await ui.run('get_on_call');
    await expect(ui.result).toContainText('There is no stack.');
    await expect(markedLine(ui.result)).toContainText("name: 'get_on_call'");
    if (build === 'production') await expectGoodLook(ui.panel, 'source-caught-side');

    await ui.show('Audit');
    const markdown = await ui.copy('Copy as Markdown');
    expect(markdown).toContain(`at ${app.url(`/src/${thrownAt}`)}\n`);
    expect(markdown).toContain(`/src/${at('Admin.tsx', "'purge_tickets'")} (found by name)`);

    await page.getByRole('link', { name: 'Tickets' }).click();
    await page.getByRole('link', { name: 'T-103' }).click();
    await ui.show('Tools');
    await ui.open('add_note');
    await expect(provenance(ui)).toContainText(at('Ticket.tsx', "'add_note'"));
    await ui.button('Fill sample').click();
    await ui.run();
    await expect(ui.result).toContainText("The form's submit handler threwError: T-103 is closed");
    await expect(ui.result).toContainText(at('Ticket.tsx', 'takes no notes'));

    if (build === 'production') return;
    const before = app.lineOf('Ticket.tsx', "'read_ticket'");
    await ui.open('read_ticket');
    await expect(provenance(ui)).toContainText(`Ticket.tsx:${before} `);
    await app.edit('Ticket.tsx', 'export function', '// One\n// Two\nexport function');
    await expect(provenance(ui)).toContainText(`Ticket.tsx:${before + 2} (found by name)`);
  });
}

test.describe('in DevTools', () => {
  test.use({ dock: 'undocked' });

  for (const build of BUILDS) {
    test(`${build} build: a link opens the line, and Run and pause stops in the app's own code`, async ({
      page,
      reactApp,
      inspect,
    }) => {
      const app = await reactApp(build);
      await app.open(page, '/admin');
      const ui = await inspect('devtools');
      const devtools = (ui.panel as Frame).page();
      const back = () => devtools.getByRole('tab', { name: 'WebMCP' }).click();
      const expectEditorAt = async (file: string, code: string) => {
        await expect(
          devtools.getByText(new RegExp(`^Line ${app.lineOf(file, code)}, column`, 'i')),
        ).toBeVisible();
        await expect(devtools.getByRole('tab', { name: file, selected: true })).toBeVisible();
      };

      await ui.run('export_report');
      await markedLine(ui.result).waitFor();
      if (build === 'production') await expectGoodLook(ui.panel, 'source-throw-devtools');
      const link = ui.result.getByRole('button', { name: /^Admin\.tsx/ }).first();
      await link.click();
      if (build === 'development') {
        // Vite serves the compiled file at the original's address, so the link leads to the statement in that.
        const compiled = await (await fetch(app.url('/src/Admin.tsx'))).text();
        const line = compiled.split('\n').findIndex((text) => text.includes('settings.report.title')) + 1;
        await expect(devtools.getByText(new RegExp(`^Line ${line}, column`, 'i'))).toBeVisible();
        // DevTools says this of the script that ran, and not of a copy that was fetched.
        await expect(devtools.getByRole('group', { name: 'Source map loaded' })).toBeVisible();

        // A file that was edited before the page loaded has another address.
        await back();
        const update = page.waitForResponse(/Admin\.tsx\?t=/);
        await app.edit('Admin.tsx', 'interface Settings', '// One\ninterface Settings');
        await update;
        await page.reload();
        await ui.run('export_report');
        await link.filter({ hasText: `:${app.lineOf('Admin.tsx', 'settings.report.title')}` }).click();
      }
      await expectEditorAt('Admin.tsx', 'settings.report.title');
      await expect(devtools.getByRole('textbox', { name: 'Code editor' })).toContainText(
        'interface Settings',
      );

      async function pauseIn(tool: string, file: string, code: string, result: string) {
        await back();
        await ui.open(tool);
        await ui.button('Run and pause').click();
        await expect(devtools.getByText('Paused on debugged function')).toBeVisible();
        await expectEditorAt(file, code);
        await devtools.getByRole('button', { name: /^Resume script/ }).click();
        await back();
        await expect(ui.result).toContainText(result);
      }
      // The minifier merges the tool's two statements.
      await pauseIn(
        'export_report',
        'Admin.tsx',
        build === 'production' ? 'tickets: 5' : 'const title =',
        'The tool threw',
      );
      await pauseIn('get_on_call', 'Admin.tsx', 'settings.onCall.name', 'There is no stack.');
      await page.getByRole('link', { name: 'Stock' }).click();
      await pauseIn('sync_supplier', 'Stock.tsx', 'await fetch', 'Request failed');

      // No breakpoint is left behind.
      await ui.run();
      await expect.poll(() => app.server.requests.filter((one) => one.includes('/sync'))).toHaveLength(2);
    });
  }
});

test("an error's causes, members and keys are shown, without running the page's getters", async ({
  page,
  site,
  inspect,
}) => {
  const script = `
    add('book', { execute() {
      const cause = Object.assign(new Error('No table is free at 19:30'), { code: 'FULL', password: 'hunter-22' });
      Object.defineProperty(cause, 'lazy', { enumerable: true, get: () => runs.push('getter') });
      throw new AggregateError([new RangeError('Too many guests'), 'closed'], 'Not booked', { cause });
    } });
    add('load', { async execute() { throw await fetch('/missing?sid=1') } });`;
  await page.goto(site.serve('/', pageWith(script)));
  const ui = await inspect();
  await ui.run('book');
  await expect(ui.result).toContainText(
    /AggregateError: Not booked.*Error 1RangeError: Too many guests.*Error 2closed.*Caused byError: No table is free at 19:30\{"code":"FULL"/s,
  );
  await expect(markedLine(ui.result).first()).toContainText('throw new AggregateError');
  await expectGoodLook(ui.panel, 'source-causes-side');
  await ui.run('load');
  await expect(ui.result).toContainText(`Response 404 Not Found from ${site.origin}/missing`);
  expect(await runsOn(page)).toEqual(['book', 'load']);
  expect(site.requests).toEqual([`${site.origin}/`, `${site.origin}/missing?sid=1`]);
});

test("only loaded scripts and their maps are fetched, with the page's rights", async ({
  page,
  site,
  inspect,
}) => {
  const map = JSON.stringify({ version: 3, sources: ['private.ts'], names: [], mappings: 'AAAA' });
  const thrower = (name: string, mapUrl: string, options = {}) =>
    site.serve(`/${name}.js`, `function ${name}(next) { next() }\n//# sourceMappingURL=${mapUrl}`, options);
  const other = { origin: site.crossOrigin };
  const scripts = [
    thrower(
      'own',
      site.serve('/own.map', map.replace('private', 'own'), {
        headers: { 'content-type': 'application/json' },
      }),
    ),
    thrower(
      'elsewhere',
      site.serve('/elsewhere.map', map, { ...other, headers: { 'access-control-allow-origin': '*' } }),
    ),
    thrower('foreign', site.serve('/foreign.map', map, other), other),
  ];
  const script = `add('act', { execute: () => foreign(() => elsewhere(() => own(() => {
    const error = new Error('No');
    error.stack += '\\n    at named (${site.serve('/named.js', '')}:1:1)';
    throw error;
  }))) })`;
  await page.goto(
    site.serve('/', pageWith(script, scripts.map((src) => `<script src="${src}"></script>`).join(''))),
  );
  const ui = await inspect();
  await ui.run('act');
  for (const place of ['own.ts:1', 'elsewhere.js:1', 'foreign.js:1', 'named.js:1']) {
    await expect(ui.result).toContainText(place);
  }
  await expect(ui.result.getByText('foreign.js:1')).toHaveAttribute('title', /the page may not read it/);
  expect(site.requests.filter((url) => /named|\.map/.test(url))).toEqual([`${site.origin}/own.map`]);
});

test("the demo's tools lead to their own definitions, not to the helper that they share", async ({
  page,
  demo,
  inspect,
}) => {
  await page.goto(`${demo.url}mistakes.html`);
  const ui = await inspect();
  const links = new Set<string>();
  for (const name of ['find_shelf', 'list_shelves']) {
    await ui.open(name);
    await expect(provenance(ui)).toContainText(/mistakes\.js:\d+/);
    links.add(await provenance(ui).innerText());
  }
  expect(links.size).toBe(2);
});
