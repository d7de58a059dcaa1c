import type { Page } from 'playwright';
import { Inspector } from '../support/inspector.ts';
import type { Site } from '../support/site.ts';
import { BENCH_PAGE } from './page.ts';
import { medianOf, milliseconds, printTable } from './statistics.ts';
import { timeAction, watchFor } from './stopwatch.ts';
import { openPanel, type Rig } from './subjects.ts';

/** Routes, each with ten tools of its own. The probed tool has half as many parameters. */
const SIZES = [10, 100];
const ROUNDS = 7;

const pageOf = (size: number): string => `${BENCH_PAGE}<script>
  const text = { type: 'string', minLength: 2, maxLength: 40, description: 'Some text.' };
  const properties = Object.fromEntries(Array.from({ length: ${size / 2} }, (_, n) => ['field_' + n, text]));
  const probed = (round) => add('a_probed_' + round, { inputSchema: { type: 'object', properties, required: Object.keys(properties) } });
  let own = [];
  function go(route) {
    history.pushState(null, '', '/screen' + route.toString(26).replace(/\\d/g, (digit) => 'qrstuvwxyz'[digit]));
    own.forEach((controller) => controller.abort());
    own = Array.from({ length: 10 }, (_, n) => add('get_stock_' + route + '_' + n));
  }
</script>`;

async function timeOneMoreTool(ui: Inspector, page: Page, prefix: string): Promise<number> {
  return medianOf(ROUNDS * 3, async (round) => {
    await page.waitForTimeout(150);
    const name = `a_${prefix}_${round}_`;
    const seen = await watchFor(ui.panel.locator('body'), name);
    const start = await page.evaluate<number>(`mark('${name}')`);
    const time = (await seen()) - start;
    await page.evaluate('calm()');
    return time;
  });
}

async function timeSite(ui: Inspector, page: Page, size: number): Promise<Record<string, number>> {
  const root = ui.panel.locator('body');
  const scope = ui.button('Whole site');
  const visit = async (route: number): Promise<void> => {
    await page.evaluate(`go(${route})`);
    await ui.tool(`get_stock_${route}_9`).waitFor();
  };
  await visit(0);
  const before = await timeOneMoreTool(ui, page, 'before');
  for (let route = 1; route < size; route++) await visit(route);
  await page.waitForTimeout(300);
  const switching = await medianOf(ROUNDS, async () => {
    const time = await timeAction(root, scope, 'a_before_0_');
    await scope.click();
    return time;
  });
  const after = await timeOneMoreTool(ui, page, 'after');
  await scope.click();
  const audit = await timeAction(root, ui.panel.getByRole('tab', { name: 'Audit' }), 'Not inspected');
  await scope.click();
  await ui.show('Tools');
  return {
    'One more tool, one route remembered': before,
    'One more tool, all routes remembered': after,
    'Switching Tools to the whole site': switching,
    "Opening the whole site's audit, once": audit,
  };
}

async function timeProbes(ui: Inspector, page: Page): Promise<Record<string, number>> {
  const root = ui.panel.locator('body');
  let round = 0;
  const planning = await medianOf(ROUNDS, async () => {
    if (round > 0) await ui.button('Close').click();
    await page.evaluate(`probed(${++round})`);
    await ui.open(`a_probed_${round}`);
    return timeAction(root, ui.button('Probe'), 'Valid sample');
  });
  const send = ui.panel.getByRole('button', { name: /^Send / });
  const count = Number(/\d+/.exec(await send.innerText())?.[0]);
  const sending = await medianOf(ROUNDS, async () => {
    await page.waitForTimeout(300);
    return timeAction(root, send, `answer ${(await page.evaluate<number>('answers')) + count}`);
  });
  return {
    'Probe, to the inputs shown': planning,
    'Sending them, to the last answer': sending,
    'The same per probe': sending / count,
  };
}

/** The whole-site view and probing, in the side panel. */
export async function benchmarkSite(rig: () => Promise<Rig>, site: Site): Promise<void> {
  const columns: Record<string, number>[] = [];
  for (const size of SIZES) {
    const started = await rig();
    await started.extension.load();
    await started.page.goto(site.serve(`/site-${size}`, pageOf(size)));
    const ui = new Inspector(await openPanel(started, 'side'));
    columns.push({ ...(await timeSite(ui, started.page, size)), ...(await timeProbes(ui, started.page)) });
    await started.context.close();
  }
  printTable([
    ['A site (ms)', ...SIZES.map((size) => `${size} routes, ${size / 2} parameters`)],
    ...Object.keys(columns[0] ?? {}).map((label) => [
      label,
      ...columns.map((column) => milliseconds(column[label] ?? Number.NaN)),
    ]),
  ]);
}
