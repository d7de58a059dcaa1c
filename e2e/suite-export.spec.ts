import { readFile } from 'node:fs/promises';
import { runExported, writeExported } from './support/exported.ts';
import { expect, pageWith, test } from './support/fixtures.ts';
import { Suites, suitesFile } from './support/suites.ts';

// biome-ignore lint/suspicious/noTemplateCurlyInString: it must stay text in the exported code
const AWKWARD = 'a "double", a \'single\', a `tick`, ${process.exit(9)}, */ \\ \n\r\u2028\u202e</script>';

test('an exported Playwright test runs without the extension, passing and failing as it should', {
  tag: '@devtools',
}, async ({ page, site, inspect, profile }) => {
  test.slow();
  const serve = (origin, isBroken) => {
    site.serve(
      '/next',
      pageWith(
        "add('where', { execute: () => 'next' })",
        '<form toolname="book" tooldescription="Books" toolautosubmit action="/booked"><input name="guest"></form>' +
          '<form toolname="close" tooldescription="Closes" toolautosubmit method="DIALOG"></form>' +
          '<form toolname="dismiss" tooldescription="Dismisses" toolautosubmit><button formmethod="dialog"></button></form>',
      ),
      { origin },
    );
    site.serve('/booked', '<script type="application/ld+json">{"id": "R-9"}</script>', { origin });
    const script = `
      add('echo', { execute: (input) => (${isBroken} ? { text: 'other', key: input.key } : input) });
      add('keys', { execute: (input) => Object.keys(input) });
      add('throws', { execute() { throw new Error('Out of pots') } });
      add('where', { execute: () => 'first' });
      add('leave', { execute() { location.href = '/next'; return 'leaving' } });
      add('buy', { annotations: { consequentialHint: true }, execute: () => fetch('/bought').then(() => 'done') });
      add('wipe', { annotations: { destructiveHint: true }, execute: () => fetch('/wiped').then(() => 'done') });`;
    const polyfill = `<script>Object.defineProperty(document, 'modelContext', { value: {
      getTools: async () => [{ name: 'unhinted', description: 'From a polyfill' }],
      executeTool: async () => 'ran',
    } })</script>`;
    site.serve('/polyfill', polyfill, { origin });
    return site.serve('/', pageWith(script, '<iframe src="/polyfill"></iframe>'), { origin });
  };
  await page.goto(serve(site.origin, false));
  const suites = new Suites(await inspect('devtools'));
  const data = [
    {
      tool: 'echo',
      input: { text: AWKWARD, key: { $secret: 'KEY' } },
      result: { text: AWKWARD, key: { $pattern: '^s3' } },
    },
    { tool: 'keys', input: JSON.parse('{"__proto__": {"$from": "echo/text"}}'), result: ['__proto__'] },
    { tool: 'throws', expect: 'failure', result: 'Error: Out of pots' },
    { tool: 'leave', result: 'leaving' },
    { tool: 'where', result: 'next' },
    { tool: 'close', result: [] },
    { tool: 'dismiss', result: [] },
    { tool: 'book', input: { guest: 'Ada' }, result: [{ id: 'R-9' }] },
  ];
  const name = 'Data "with" `marks`';
  await suites.import(
    suitesFile([
      { name, steps: data },
      { name: 'Polyfill', steps: [{ tool: 'unhinted', result: 'ran' }] },
      { name: 'Buying', steps: [{ tool: 'buy' }, { tool: 'wipe' }] },
    ]),
  );

  const folder = await writeExported(suites, profile);
  const effects = () => site.requests.filter((url) => /bought|wiped/.test(url));

  const WEBMCP_ALLOW = `buy@${site.origin},wipe@${site.origin},unhinted@${site.origin}`;
  expect(await runExported(folder, { WEBMCP_SECRET_KEY: 's3cret-value', WEBMCP_ALLOW })).toEqual({
    [name]: 'passed',
    Buying: 'passed',
    Polyfill: 'passed',
  });
  expect(effects()).toEqual([`${site.origin}/bought`, `${site.origin}/wiped`]);

  // Buying is left to fail in earnest, so that a retry would show in `effects`.
  const failing = [name, 'Polyfill'];
  const WEBMCP_URL = serve(site.crossOrigin, true);
  const elsewhere = await runExported(
    folder,
    { WEBMCP_URL, WEBMCP_SECRET_KEY: 'wrong-value', WEBMCP_ALLOW },
    failing,
  );
  expect(elsewhere[name]).toContain('Step 1, echo: result.text does not match.');
  expect(elsewhere[name]).toContain('Expected: text matching "^s3". Actual: "[masked]".');
  expect(elsewhere[name]).not.toContain('wrong-value');
  expect(elsewhere.Buying).toContain(`add buy to WEBMCP_ALLOW`);

  const unprepared = await runExported(folder, { WEBMCP_ALLOW: `buy,wipe@${site.crossOrigin}` }, failing);
  expect(unprepared[name]).toContain('The secret KEY has no value.');
  expect(unprepared.Buying).toContain('Step 2, wipe: The tool is consequential, so nothing ran.');
  expect(unprepared.Polyfill).toContain('Its consequential hint is unknown, so nothing ran.');
  expect(effects().slice(2)).toEqual([`${site.origin}/bought`]);
});

test('an exported test gets the result of a tool that is still busy when its next page is ready', async ({
  page,
  site,
  inspect,
  profile,
}) => {
  const leave = (name, to) => `add('${name}', { execute() {
    location.href = '${to}';
    for (const end = Date.now() + 200; Date.now() < end; );
    return 'left';
  } });`;
  const { crossOrigin: origin } = site;
  site.serve('/next', pageWith("add('arrived')"));
  site.serve('/next', pageWith("add('arrived')"), { origin });
  site.serve('/near', pageWith(leave('near', '/next') + leave('away', `${origin}/next`)));
  const far = site.serve('/far', pageWith(leave('far', '/next')), { origin });
  const script = `${leave('top', '/next')}
    add('embed', { execute: () => new Promise((done) =>
      document.body.append(Object.assign(document.createElement('iframe'), { src: '/next', onload: () => done('in') }))) });
    add('silent', { execute: () => new Promise(() => { location.href = '/next' }) });`;
  await page.goto(
    site.serve(
      '/',
      pageWith(script, `<iframe src="/near"></iframe><iframe allow="tools" src="${far}"></iframe>`),
    ),
  );
  const suites = new Suites(await inspect());
  const leaving = (tool, place = {}) => ({
    name: tool,
    steps: [
      { tool, result: 'left', ...place },
      { tool: 'arrived', ...place },
    ],
  });
  await suites.import(
    suitesFile([
      leaving('top'),
      leaving('near'),
      { name: 'away', steps: [{ tool: 'away', result: 'left' }] },
      leaving('far', { origin }),
      { name: 'embed', steps: [{ tool: 'embed', result: 'in' }] },
      { name: 'silent', steps: [{ tool: 'silent' }] },
    ]),
  );
  expect(await runExported(await writeExported(suites, profile), {})).toEqual({
    top: 'passed',
    near: 'passed',
    away: 'passed',
    far: 'passed',
    embed: 'passed',
    silent: expect.stringContaining('Contact with the page was lost.'),
  });
});

test('webmcp-evals files import, run case by case on a fresh page, and export again', async ({
  page,
  site,
  inspect,
}) => {
  await page.goto(site.serve('/', pageWith("add('count', { execute: () => runs.length })")));
  const ui = await inspect();
  const suites = new Suites(ui);
  const evals = ['One', 'Again'].map((name) => ({
    name,
    messages: [{ role: 'user', type: 'message', content: `Count: ${name}` }],
    expectedCall: [
      { functionName: 'absent', arguments: { n: { $lte: 2 } }, optional: true },
      { functionName: 'count', arguments: {}, result: 1, mockOutput: { n: 1 } },
    ],
  }));
  await suites.import(JSON.stringify(evals));
  const tools = [{ name: 'count', description: 'About count', inputSchema: null, outputSchema: null }];
  await suites.import(JSON.stringify({ tools }));
  await ui.button('Run all').click();
  await suites.expectSound();
  await ui.button('Approve and run').click();
  await expect(suites.list).toHaveText([/^One.*Passed/, /^Again.*Passed/, /^Tool definitions.*Passed/]);
  await suites.expectSound();
  expect(JSON.parse(await suites.export('evals.json'))).toEqual(evals);
  expect(JSON.parse(await suites.export('tools.json'))).toEqual({ tools });
});

test("the manual's example passes on the demo", async ({ page, demo, inspect }) => {
  const manual = await readFile(new URL('../docs/suites.md', import.meta.url), 'utf8');
  await page.goto(demo.url);
  const suites = new Suites(await inspect());
  await suites.import(/## The suites file.*?```json\n(.*?)```/s.exec(manual)[1]);
  await suites.approve('Restock');
  await expect(suites.verdict).toContainText('Passed 2 passed');
});
