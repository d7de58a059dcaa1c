import { Inspector } from '../support/inspector.ts';
import type { Site } from '../support/site.ts';
import { BENCH_PAGE } from './page.ts';
import { median, milliseconds, printTable } from './statistics.ts';
import { timeAction, watchFor } from './stopwatch.ts';
import { openPanel, type Rig } from './subjects.ts';

const ROUNDS = 7;
/** Longer than a call is watched on a page that is otherwise still. */
const WATCH_TIME = 2200;
const DRAW_TIME = 1000;
/** Each row is 20 nodes, one of them a control. */
const ROWS = 1000;

const PAGE = `${BENCH_PAGE}<h1>Stock</h1><table><tbody id="rows"></tbody></table><script>
  const row = (n, mark) => '<tr><th><b>Item ' + n + '</b></th><td><input value="1"></td>' + ('<td>' + mark + '</td>').repeat(7) + '</tr>';
  const draw = (mark) => rows.innerHTML = Array.from({ length: ${ROWS} }, (_, n) => row(n, mark)).join('');
  draw('new');
  const answer = () => 'answer ' + ++answers;
  add('nothing', { execute: answer });
  add('one_cell', { execute: () => (rows.rows[500].cells[3].textContent = 'cell' + (answers + 1), answer()) });
  add('every_row', { execute: () => (draw('row' + answers), answer()) });
</script>`;

const WORK = [
  ['Changes nothing', 'nothing', () => 'Nothing changed'],
  ['Changes one cell', 'one_cell', (answer: number) => `cell${answer}`],
  ['Rebuilds every row', 'every_row', () => '1,000 changed'],
] as const;

interface Sample {
  result: number;
  effects: number;
  busy: number;
}

/** What Effects cost on a page of 20,000 nodes. */
export async function benchmarkEffects(rig: Rig, site: Site): Promise<void> {
  const { page, extension, context } = rig;
  await extension.load();
  await page.goto(site.serve('/effects', PAGE));
  const ui = new Inspector(await openPanel(rig, 'side'));
  const root = ui.panel.locator('body');
  const cdp = await context.newCDPSession(page);
  await cdp.send('Performance.enable', { timeDomain: 'threadTicks' });
  const busyTime = async (): Promise<number> => {
    const { metrics } = await cdp.send('Performance.getMetrics');
    return 1000 * (metrics.find(({ name }) => name === 'TaskDuration')?.value ?? Number.NaN);
  };

  /** Takes the watcher out of the content script's reach, or puts it back. */
  const toggleWatcher = (): Promise<void> =>
    ui.panel.evaluate(async (url) => {
      const [tab] = await chrome.tabs.query({ url });
      await chrome.scripting.executeScript({
        target: { tabId: tab?.id ?? -1 },
        func: () => {
          const spare = Reflect.get(globalThis, 'spare');
          Object.assign(globalThis, {
            spare: Reflect.get(globalThis, 'webmcpEffects'),
            webmcpEffects: spare,
          });
        },
      });
    }, page.url());

  async function measure(effect?: (answer: number) => string): Promise<Sample> {
    const answer = (await page.evaluate<number>('answers')) + 1;
    const before = await busyTime();
    const resultSeen = await watchFor(root, `answer ${answer}`);
    const effectSeen = effect && (await watchFor(root, effect(answer)));
    const result = await timeAction(root, ui.button('Run'), `answer ${answer}`);
    const effects = effectSeen ? result + (await effectSeen()) - (await resultSeen()) : Number.NaN;
    await page.waitForTimeout(effect ? WATCH_TIME : DRAW_TIME);
    if (!effect) await ui.effects.getByText('not watched').waitFor();
    const busy = (await busyTime()) - before;
    await toggleWatcher();
    return { result, effects, busy };
  }

  const table = [
    [
      'A tool on 20,000 nodes (ms)',
      'Run to result',
      'unwatched',
      'Run to effects',
      "Page's thread",
      'unwatched',
    ],
  ];
  for (const [label, tool, effect] of WORK) {
    await ui.open(tool);
    await page.waitForTimeout(DRAW_TIME);
    const [watched, unwatched]: [Sample[], Sample[]] = [[], []];
    for (let round = 0; round < ROUNDS; round++) {
      watched.push(await measure(effect));
      unwatched.push(await measure());
    }
    const cell = (samples: Sample[], key: keyof Sample): string =>
      milliseconds(median(samples.map((sample) => sample[key])));
    table.push([
      label,
      cell(watched, 'result'),
      cell(unwatched, 'result'),
      cell(watched, 'effects'),
      cell(watched, 'busy'),
      cell(unwatched, 'busy'),
    ]);
  }
  printTable(table);
}
