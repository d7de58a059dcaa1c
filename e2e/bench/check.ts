import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { ensureBrowser } from '../../src/cli/browser/ensure-browser.ts';
import { OFFLINE_ARGS } from '../support/browser.ts';
import type { Site } from '../support/site.ts';
import { BENCH_PAGE } from './page.ts';
import { median, milliseconds, printTable } from './statistics.ts';

const ROUNDS = 5;
const PAGES = 20;
const TOOLS = 10;

/** The least that a script can do: start the same browser, open the page, list its tools and close. */
function playwrightScript(url: string): string[] {
  const options = { executablePath: ensureBrowser(), args: ['--enable-features=WebMCP', ...OFFLINE_ARGS] };
  const script = `import { chromium } from 'playwright';
    const browser = await chromium.launch(${JSON.stringify(options)});
    const page = await browser.newPage();
    await page.goto(${JSON.stringify(url)});
    const tools = await page.evaluate(async () => (await document.modelContext.getTools()).map(({ name }) => name));
    console.log(JSON.stringify({ pages: [{ tools }] }));
    await browser.close();`;
  return ['--input-type=module', '--eval', script];
}

const checkOf = (urls: string[]): string[] => [
  ...['build/cli/main.js', 'check', ...urls, '--format=json'],
  ...OFFLINE_ARGS.map((flag) => `--browser-arg=${flag}`),
];

/** From the start of Node to its exit. A run that missed a tool has no time. */
async function timeRun(args: string[], pages: number): Promise<number> {
  const start = performance.now();
  const { stdout } = await promisify(execFile)(process.execPath, args, { maxBuffer: 1e8 });
  const time = performance.now() - start;
  const listed = JSON.parse(stdout).pages.flatMap(({ tools }: { tools: unknown[] }) => tools).length;
  if (listed !== pages * TOOLS) throw new Error(`${listed} tools were listed, of ${pages * TOOLS}.`);
  return time;
}

export async function benchmarkCheck(site: Site): Promise<void> {
  const pagesWith = (name: string, script: string): string[] =>
    Array.from({ length: PAGES }, (_, n) =>
      site.serve(`/${name}-${n}`, `${BENCH_PAGE}<script>mark('a_${n}', ${TOOLS - 1}); ${script}</script>`),
    );
  const [quiet, ticking] = [pagesWith('quiet', ''), pagesWith('clock', 'setInterval(() => {}, 1000)')];
  // `against` is the row whose time the ratio is taken of.
  const rows = [
    {
      label: 'Playwright opens a quiet page and lists its tools',
      args: playwrightScript(quiet[0] ?? ''),
      pages: 1,
    },
    { label: '`check`, that page', args: checkOf(quiet.slice(0, 1)), pages: 1, against: 0 },
    { label: `\`check\`, ${PAGES} such pages`, args: checkOf(quiet), pages: PAGES, against: 1 },
    { label: '`check`, a page with a clock', args: checkOf(ticking.slice(0, 1)), pages: 1 },
    { label: `\`check\`, ${PAGES} such pages`, args: checkOf(ticking), pages: PAGES, against: 3 },
  ].map((row) => ({ ...row, times: [] as number[] }));

  // The two sides of a ratio run one after the other in each round, so that other load falls on both.
  for (let round = 0; round < ROUNDS; round++)
    for (const { args, pages, times } of rows) times.push(await timeRun(args, pages));

  printTable([
    ['Start to exit', 'ms', 'Times the row above'],
    ...rows.map(({ label, times, against = -1 }) => {
      const ratios = rows[against]?.times.map((base, round) => (times[round] ?? Number.NaN) / base);
      return [label, milliseconds(median(times)), ratios ? median(ratios).toFixed(2) : ''];
    }),
  ]);
}
