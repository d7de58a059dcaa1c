import { readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import sirv from 'sirv';
import { serveOnLoopback } from '../src/cli/open/loopback.ts';
import { expect, pageWith } from './support/fixtures.ts';
import { type Launcher, test } from './support/launcher.ts';
import { blockOn } from './support/site.ts';
import { Suites, suitesFile } from './support/suites.ts';

// `check` is headless by itself, so it needs none of the launcher's flags for that.
const check = (launcher: Launcher, args: string[], env = {}) =>
  launcher.run(['check', '--wait=0', ...args], { headed: true, env }).ended;

async function fileIn({ folder }: Launcher, name: string, text: string) {
  await writeFile(path.join(folder, name), text);
  return path.join(folder, name);
}

test('a suite recorded on the demo passes, and fails alike in the panel and in check once the demo is broken', async ({
  page,
  inspect,
  launcher,
}) => {
  test.slow();
  const demo = await serveOnLoopback(sirv(path.join(launcher.folder, 'demo'), { dev: true }));
  await page.goto(demo.origin);
  const ui = await inspect();
  const suites = new Suites(ui);
  for (const tool of ['read_supplier_notes', 'search_stock']) {
    await ui.run(tool);
    await expect(ui.result).toContainText('Returned');
  }
  await ui.show('Calls');
  await ui.button('Select calls for a suite').click();
  await ui.button('Select all').click();
  await ui.button('Save to suite').first().click();
  await suites.field('Name').fill('Stock');
  await ui.button('Save').click();
  const file = await fileIn(launcher, 'stock.json', await suites.export('suites.json'));

  const passing = await check(launcher, [demo.origin, '--suite', file]);
  expect(passing.output).toContain('Suite "Stock": passed');
  expect(passing.code, passing.output).toBe(0);

  const source = path.join(launcher.folder, 'demo/desk/stock-tools.js');
  const broken = (await readFile(source, 'utf8'))
    .replace('return { items };', "return { items: 'none' };")
    .replace("name: 'set_reorder_level'", "name: 'set_the_reorder_level_of_one_item'");
  await writeFile(source, broken);
  await page.reload();
  await suites.open('Stock');
  await ui.button('Run').click();
  await suites.expectStatuses(['Passed', 'Failed']);
  await suites.openStep(1);

  const failing = await check(launcher, [demo.origin, '--suite', file, '--format', 'json']);
  expect(failing.code).toBe(1);
  const report = JSON.parse(failing.output);
  const [{ steps }] = report.suites;
  expect(steps.map(({ status }) => status)).toEqual(['passed', 'failed']);
  const [{ message, expected, actual }] = steps[1].failures;
  await expect(suites.failures).toContainText(message);
  await expect(suites.failures).toContainText(`Expected ${expected} Actual ${actual}`);

  await ui.show('Audit');
  await expect(ui.view.getByRole('status')).toContainText('Fail 1 error');
  expect(report.audit.findings.filter(({ level }) => level === 'error')).toMatchObject([
    { rule: 'tool-name-budget' },
  ]);
  demo.close();
});

test('a consequential step runs only if --allow names its tool and its origin, and that allows no probes', async ({
  site,
  launcher,
}) => {
  test.slow();
  const pay = (who: string) =>
    `add('pay', { annotations: { consequentialHint: true }, execute: async () => (await fetch('/paid-${who}'), 'Paid') })`;
  const frame = site.serve('/frame', pageWith(pay('frame')), { origin: site.crossOrigin });
  const url = site.serve('/', pageWith(pay('top'), `<iframe src="${frame}" allow="tools"></iframe>`));
  const step = { id: 'pay', tool: 'pay', input: {}, expect: 'success' };
  const both = [
    { name: 'Top', steps: [step] },
    { name: 'Frame', steps: [{ ...step, origin: site.crossOrigin }] },
  ];
  const args = [url, '--suite', await fileIn(launcher, 'pay.json', suitesFile(both))];
  const payments = () => site.requests.flatMap((request) => request.split('/paid-')[1] ?? []);

  const bare = await check(launcher, [...args, '--allow', 'pay', '--probe']);
  expect(bare.output).toContain(`To let it run, pass --allow pay@${site.crossOrigin}`);
  expect([bare.code, payments()]).toEqual([1, ['top']]);

  const framed = await check(launcher, [...args, '--allow', `pay@${site.crossOrigin}`]);
  expect(framed.output).toContain('To let it run, pass --allow pay\n');
  expect([framed.code, payments()]).toEqual([1, ['top', 'frame']]);
});

test('it logs in, waits for late tools, fills secrets, audits every screen and writes JUnit XML', async ({
  page,
  site,
  launcher,
}) => {
  const script = `
    if (document.cookie === 'user=1' && localStorage.plan === 'gold') setTimeout(() => {
      add('wordy', { description: 'x'.repeat(501) });
      add('enter', { execute: () => (add('${'n'.repeat(31)}'), 'In') });
      add('echo', { execute({ phrase }) { throw new Error('\\x1b[2J]]><b>\\n::error::' + phrase) } });
    }, 1500);`;
  const url = site.serve('/', pageWith(script));
  const cookie = { name: 'user', value: '1', url };
  const state = {
    cookies: [cookie],
    origins: [{ origin: site.origin, localStorage: [{ name: 'plan', value: 'gold' }] }],
  };
  const steps = [
    { tool: 'wordy' },
    { id: 'enter', tool: 'enter', input: {}, expect: 'success' },
    { id: 'echo', tool: 'echo', input: { phrase: { $secret: 'PHRASE' } }, expect: 'success' },
  ];
  const file = suitesFile([{ name: 'A <suite>', steps }], { mutedRules: ['tool-description-budget'] });
  const output = path.join(launcher.folder, 'reports/webmcp.xml');
  const run = await check(
    launcher,
    [
      url,
      '--format=junit',
      `--output=${output}`,
      `--suite=${await fileIn(launcher, 's.json', file)}`,
      `--storage-state=${await fileIn(launcher, 'state.json', JSON.stringify(state))}`,
    ],
    { WEBMCP_SECRET_PHRASE: 'open-sesame' },
  );
  expect(run.code).toBe(1);
  expect(run.output).toContain('⟨U+001B⟩[2J]]><b>\n    | ::error::[masked]');
  expect(run.output).toContain('tool-description-budget: 1 finding');

  const xml = await readFile(output, 'utf8');
  for (const secret of ['open-sesame', '\x1b']) expect(run.output + xml).not.toContain(secret);
  const marked = await page.evaluate((text) => {
    const marks = new DOMParser()
      .parseFromString(text, 'text/xml')
      .querySelectorAll('failure, error, skipped, parsererror');
    return [...marks].map(
      ({ tagName, parentElement: test }) =>
        `${tagName} ${test.getAttribute('classname')} ${test.getAttribute('name')}`,
    );
  }, xml);
  expect(marked).toEqual([
    'failure audit tool-name-budget',
    'skipped audit tool-description-budget',
    'failure A <suite> 3. echo',
  ]);
});

test('no tools is a failure, and what cannot be inspected exits with 2', async ({ site, launcher }) => {
  test.slow();
  const blocked = site.serve('/blocked', pageWith(''), { headers: { 'permissions-policy': 'tools=()' } });
  const deep = site.serve(
    '/deep',
    pageWith("add('deep', { inputSchema: Array(120).fill().reduce((not) => ({ not }), {}) })"),
  );
  const frozen = site.serve(
    '/frozen',
    pageWith(
      `add('find'); addEventListener('DOMContentLoaded', () => setTimeout(() => ${blockOn(site.hold('/never').url)}, 300))`,
    ),
  );
  const cases: [string[], number, string][] = [
    [[site.serve('/', '<p>Nothing')], 1, 'The page has no tools'],
    [[blocked, '--allow-incomplete'], 2, 'Blocked by permissions policy'],
    [[frozen, '--wait=1', '--allow-incomplete'], 2, 'stopped answering'],
    [[deep], 2, 'levels deep'],
    [[deep, '--allow-incomplete'], 0, 'Audit: incomplete'],
    [[`${site.origin}/missing`], 2, 'status 404'],
    [[deep, '--storage-state', 'missing.json'], 2, 'no such file'],
    [[deep, '--wait', 'soon'], 2, 'number of seconds'],
  ];
  for (const [args, code, words] of cases) {
    expect(await check(launcher, args)).toEqual({ code, output: expect.stringContaining(words) });
  }
});

test("a suite's secret does not follow the tab to another origin", async ({ site, launcher }) => {
  const logIn = "add('log_in', { execute: async ({ password }) => (await fetch('/got?' + password), 'In') })";
  const far = site.serve('/far', pageWith(`add('here'); ${logIn}`), { origin: site.crossOrigin });
  const url = site.serve('/', pageWith(`add('go', { execute: () => (location.href = '${far}', 'Going') })`));
  const file = suitesFile([
    { name: 'Leave', steps: [{ tool: 'go' }, { tool: 'here', origin: site.crossOrigin }] },
    { name: 'Log in', steps: [{ tool: 'log_in', input: { password: { $secret: 'WORD' } }, waitMs: 100 }] },
  ]);
  const args = [url, '--suite', await fileIn(launcher, 'far.json', file)];
  const { code, output } = await check(launcher, args, { WEBMCP_SECRET_WORD: 'open-sesame' });
  expect(output).toContain('Suite "Leave": passed');
  expect(output).toContain(`The tool did not appear on ${site.origin}`);
  expect([code, site.requests.filter((request) => request.includes('/got'))]).toEqual([1, []]);
});
