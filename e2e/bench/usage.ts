import { execFile } from 'node:child_process';
import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import { promisify } from 'node:util';
import type { Page } from 'playwright';

import { OFFLINE_ARGS } from '../support/browser.ts';
import { Inspector } from '../support/inspector.ts';
import { PANELS, type PanelKind } from '../support/panels.ts';
import type { Site } from '../support/site.ts';
import { Suites, suitesFile } from '../support/suites.ts';
import { BENCH_PAGE } from './page.ts';
import { median, medianOf, milliseconds, printTable } from './statistics.ts';
import { timeAction } from './stopwatch.ts';
import { openPanel, type Rig } from './subjects.ts';

/** Tools on the page; the other inputs grow with it. */
const SIZES = [100, 1000];
const ROUNDS = 5;

type Timings = Record<string, number>;

const pageOf = (size: number): string => `${BENCH_PAGE}<script>
  mark('a_first', ${size - 2});
  add('a_large', { execute: () => ({ mark: 'large ' + ++answers, rows: Array(${size * 50}).fill({ text: 'x'.repeat(88) }) }) });
  async function callMany(count) {
    const [tool] = await document.modelContext.getTools();
    for (let n = 0; n < count; n++) await document.modelContext.executeTool(tool, { n });
  }
  async function timeLarge() {
    const [, tool] = await document.modelContext.getTools();
    const start = performance.now();
    await document.modelContext.executeTool(tool, {});
    return performance.now() - start;
  }
</script>`;

const suiteOf = (size: number): string =>
  suitesFile([
    {
      name: 'Bench',
      steps: Array.from({ length: size / 10 }, (_, n) => ({
        tool: `get_stock_${n}`,
        result: { $contains: 'answer' },
      })),
    },
  ]);

/** Runs in each new document. Panels are timed from their own start, since DevTools' is not ours. */
function noteFirstList(): void {
  const observer = new MutationObserver(() => {
    if (!document.querySelector('[role=option]')?.getBoundingClientRect()) return;
    Object.assign(globalThis, { firstList: performance.now() });
    observer.disconnect();
  });
  if (location.protocol === 'chrome-extension:')
    observer.observe(document, { childList: true, subtree: true });
}

const timeOpening = (ui: Inspector, view: string, text: string): Promise<number> =>
  timeAction(ui.panel.locator('body'), ui.panel.getByRole('tab', { name: view }), text);

async function timeLoading(ui: Inspector): Promise<Timings> {
  const host = 'page' in ui.panel ? ui.panel.page() : ui.panel;
  await host.addInitScript(noteFirstList);
  const load = async (): Promise<void> => {
    await ui.panel.goto(ui.panel.url());
    await ui.tools.first().waitFor();
  };
  const audit = await medianOf(ROUNDS, async () => {
    await load();
    return timeOpening(ui, 'Audit', 'warning');
  });
  const scripts: number[] = [];
  const list = await medianOf(ROUNDS, async () => {
    await load();
    scripts.push(
      await ui.panel.evaluate<number>(
        "performance.getEntriesByType('navigation')[0].domContentLoadedEventStart",
      ),
    );
    return ui.panel.evaluate<number>('globalThis.firstList');
  });
  return {
    'Loading the panel, to its first list': list,
    'Of that, until its scripts have started': median(scripts),
    'Opening the audit straight after that': audit,
  };
}

async function timeTools(ui: Inspector, page: Page, bareCall: number): Promise<Timings> {
  const root = ui.panel.locator('body');
  const nextAnswer = async (): Promise<number> => (await page.evaluate<number>('answers')) + 1;
  const filter = ui.panel.getByRole('searchbox', { name: 'Filter tools' });
  const filtering = await medianOf(ROUNDS, async (round) => {
    const time = await timeAction(root, filter, `get_stock_9${round}`, `stock_9${round}`);
    await filter.fill('');
    return time;
  });
  await ui.open('a_first');
  const run = await medianOf(ROUNDS, async () =>
    timeAction(root, ui.button('Run'), `answer ${await nextAnswer()}`),
  );
  await ui.open('a_large');
  const showAll: number[] = [];
  const large = await medianOf(ROUNDS, async () => {
    const time = await timeAction(root, ui.button('Run'), `large ${await nextAnswer()}`);
    showAll.push(await timeAction(root, ui.button('Show all'), 'rows: '));
    return time;
  });
  return {
    'Filtering the tools': filtering,
    'Run to result': run,
    'Run to a result of 0.5 or 5 MB': large,
    'The page calling that tool, with no extension': bareCall,
    'Show all of it': median(showAll),
  };
}

async function timeViews(ui: Inspector, page: Page, size: number): Promise<Timings> {
  const root = ui.panel.locator('body');
  const audit = await timeOpening(ui, 'Audit', 'warning');

  const suites = new Suites(ui);
  await suites.import(suiteOf(size));
  await suites.approve('Bench');
  await suites.verdict.getByText('passed').last().waitFor();
  const suite = await medianOf(ROUNDS, () => timeAction(root, ui.button('Run'), `${size / 10} passed`));

  await ui.show('Tools');
  await page.evaluate(`callMany(${size * 10})`);
  const timeline = await medianOf(ROUNDS, async () => {
    await ui.show('Tools');
    return timeOpening(ui, 'Calls', `{"n":${size * 10 - 1}}`);
  });
  return {
    'Opening the audit later, once': audit,
    'A suite of 10 or 100 steps': suite,
    'Opening a timeline of 1,000 or 10,000 calls': timeline,
  };
}

async function timePanel(rig: Rig, kind: PanelKind, url: string, size: number): Promise<Timings> {
  const { page, extension } = rig;
  await page.goto(url);
  const bareCall = await medianOf(ROUNDS, () => page.evaluate<number>('timeLarge()'));
  await extension.load();
  await page.reload();
  const ui = new Inspector(await openPanel(rig, kind));
  const timings = {
    ...(await timeLoading(ui)),
    ...(await timeTools(ui, page, bareCall)),
    ...(await timeViews(ui, page, size)),
  };
  await rig.context.close();
  return timings;
}

async function timeCheck(url: string, size: number, scratch: string): Promise<number> {
  const suite = path.join(scratch, 'suite.json');
  await writeFile(suite, suiteOf(size));
  const flags = OFFLINE_ARGS.map((flag) => `--browser-arg=${flag}`);
  return medianOf(3, async () => {
    const start = performance.now();
    const command = ['build/cli/main.js', 'check', url, '--suite', suite, ...flags];
    await promisify(execFile)(process.execPath, command, { maxBuffer: 1e8 });
    return performance.now() - start;
  });
}

export async function benchmarkUsage({
  rig,
  site,
  scratch,
}: {
  rig(): Promise<Rig>;
  site: Site;
  scratch: string;
}): Promise<void> {
  const urlFor = (size: number): string => site.serve(`/usage-${size}`, pageOf(size));
  const columns = new Map<string, Timings>();
  for (const kind of PANELS) {
    for (const size of SIZES)
      columns.set(`${kind}, ${size} tools`, await timePanel(await rig(), kind, urlFor(size), size));
  }
  const timings = [...columns.values()];
  printTable([
    ['Use (ms)', ...columns.keys()],
    ...Object.keys(timings[0] ?? {}).map((label) => [
      label,
      ...timings.map((one) => milliseconds(one[label] ?? Number.NaN)),
    ]),
  ]);
  const checks = [['`check`, start to exit', 'ms']];
  for (const size of SIZES)
    checks.push([
      `${size} tools, ${size / 10} steps`,
      milliseconds(await timeCheck(urlFor(size), size, scratch)),
    ]);
  printTable(checks);
}
