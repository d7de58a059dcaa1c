import { setTimeout as rest } from 'node:timers/promises';
import type { Site } from '../support/site.ts';
import { BENCH_PAGE } from './page.ts';
import { median, milliseconds, printTable } from './statistics.ts';
import { openPanel, type Rig } from './subjects.ts';

const ROUNDS = 11;

const WORK_SCRIPT = `<script>
  const changed = () => new Promise((done) => document.modelContext.addEventListener('toolchange', done, { once: true }));
  async function change(times) {
    for (let n = 0; n < times; n++) {
      passing = passing ? passing.abort() : add('get_passing_tool');
      await changed();
    }
  }
  const rows = Array.from({ length: 10000 }, (_, id) => ({ id, text: 'x'.repeat(80) }));
  async function callLarge(times) {
    for (let n = 0; n < times; n++) await document.modelContext.executeTool(large, {});
  }
  async function prepare(tools) {
    for (let n = 1; n < tools; n++) add('get_stock_' + n);
    add('a_large', { execute: () => rows });
    [globalThis.large] = await document.modelContext.getTools();
  }
</script>`;

const WORK = [
  { label: '100 changes of one tool, beside 10 tools', tools: 10, frames: 0, run: 'change(100)' },
  { label: 'The same beside 100 tools', tools: 100, frames: 0, run: 'change(100)' },
  { label: 'The same with 10 empty frames too', tools: 100, frames: 10, run: 'change(100)' },
  { label: 'The same beside 1,000 tools and 50 empty frames', tools: 1000, frames: 50, run: 'change(100)' },
  { label: '10 calls by the page, with a result of 1 MB each', tools: 10, frames: 0, run: 'callLarge(10)' },
];

/** Processor time of the page's thread, from the start of the work until what it set off is over. */
async function threadTimeOf({ page, context }: Rig, work: string): Promise<number> {
  const cdp = await context.newCDPSession(page);
  await cdp.send('Performance.enable', { timeDomain: 'threadTicks' });
  const read = async (): Promise<number> =>
    ((await cdp.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'ThreadTime')?.value ??
      0) * 1000;
  const start = await read();
  await cdp.send('Runtime.evaluate', { expression: work, awaitPromise: true });
  await rest(200);
  const time = (await read()) - start;
  await cdp.detach();
  return time;
}

/** What a page pays for its own use of WebMCP: without the extension, with it, and with a panel open. */
export async function benchmarkPageCost(rig: () => Promise<Rig>, site: Site): Promise<void> {
  const rigs = [await rig(), await rig(), await rig()] as const;
  const [, installed, inspected] = rigs;
  await installed.extension.load();
  await inspected.extension.load();
  await openPanel(inspected, 'side');

  const rows = [["The page's processor time", 'Without (ms)', 'No panel', 'Side panel']];
  for (const { label, tools, frames, run } of WORK) {
    const frame = `<iframe src="${site.serve('/cost-frame', '<p>Text')}"></iframe>`;
    const url = site.serve('/cost', BENCH_PAGE + WORK_SCRIPT + frame.repeat(frames));
    for (const { page } of rigs) {
      await page.goto(url);
      await page.evaluate(`prepare(${tools})`);
    }
    await rest(1500);
    const times = rigs.map((): number[] => []);
    for (let round = 0; round < ROUNDS; round++)
      for (const [index, one] of rigs.entries()) times[index]?.push(await threadTimeOf(one, run));
    const [without = 0, ...others] = times.map(median);
    rows.push([label, milliseconds(without), ...others.map((time) => `${(time / without).toFixed(2)}×`)]);
  }
  printTable(rows);
}
