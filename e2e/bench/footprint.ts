import { readFileSync } from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import type { CDPSession } from 'playwright';
import { EXTENSION_DIR } from '../../src/cli/paths.ts';
import { openSidePanel } from '../support/panels.ts';
import type { Site } from '../support/site.ts';
import { BENCH_PAGE } from './page.ts';
import { medianOf, printTable } from './statistics.ts';
import type { Rig } from './subjects.ts';

const FRAMES = 20;
const NAVIGATIONS = 200;

/** The side panel's entry script and what it imports before it runs, and both content scripts. */
function startUpKilobytes(): number {
  const read = (file: string): Buffer => readFileSync(path.join(EXTENSION_DIR, file));
  const manifest: chrome.runtime.ManifestV3 = JSON.parse(`${read('manifest.json')}`);
  const panelScripts = `${read(manifest.side_panel?.default_path ?? '')}`.match(/assets\/[^"]+\.js/g) ?? [];
  const files = [...panelScripts, ...(manifest.content_scripts ?? []).flatMap(({ js = [] }) => js)];
  return files.reduce((size, file) => size + gzipSync(read(file)).length, 0) / 1000;
}

/** Processor time in script, per frame, on a page that has no script of its own. */
async function scriptPerFrame({ page, context }: Rig, site: Site): Promise<number> {
  const frame = `<iframe src="${site.serve('/plain-frame', '<p>Text')}"></iframe>`;
  const url = site.serve('/plain', frame.repeat(FRAMES - 1));
  const browser = context.browser();
  return medianOf(7, async () => {
    await browser?.startTracing(page, { categories: ['devtools.timeline', 'v8.execute'] });
    await page.goto(url);
    const { traceEvents } = JSON.parse(`${await browser?.stopTracing()}`) as { traceEvents: TraceEvent[] };
    return scriptTime(traceEvents) / FRAMES;
  });
}

interface TraceEvent {
  name: string;
  pid: number;
  ts: number;
  dur?: number;
  tdur?: number;
}

function scriptTime(events: TraceEvent[]): number {
  const scripts = events.filter(({ name }) =>
    ['EvaluateScript', 'FunctionCall', 'RunMicrotasks'].includes(name),
  );
  const isInside = (inner: TraceEvent) => (outer: TraceEvent) =>
    outer !== inner &&
    outer.pid === inner.pid &&
    outer.ts <= inner.ts &&
    inner.ts < outer.ts + (outer.dur ?? 0);
  return (
    scripts.filter((event) => !scripts.some(isInside(event))).reduce((sum, { tdur = 0 }) => sum + tdur, 0) /
    1000
  );
}

async function heapKilobytes(panel: CDPSession): Promise<number> {
  await panel.send('HeapProfiler.collectGarbage');
  return (await panel.send('Runtime.getHeapUsage')).usedSize / 1000;
}

/** The timeline is cleared before each reading, since it keeps entries on purpose. */
async function growthOverNavigations(
  { page, context, extension }: Rig,
  site: Site,
): Promise<[number, number]> {
  const url = site.serve(
    '/listed',
    `${BENCH_PAGE}<script>mark('a_page_' + location.search.slice(1), 9)</script>`,
  );
  const panel = await openSidePanel(extension, page);
  const cdp = await context.newCDPSession(panel);
  let visits = 0;
  const heapAfter = async (navigations: number): Promise<number> => {
    for (let count = 0; count < navigations; count++) {
      await page.goto(`${url}?${++visits}`);
      await panel.getByText(`a_page_${visits}`, { exact: true }).waitFor();
    }
    await panel.getByRole('tab', { name: 'Calls' }).click();
    await panel.getByRole('button', { name: 'Clear' }).click();
    await panel.getByRole('tab', { name: 'Tools' }).click();
    return heapKilobytes(cdp);
  };
  return [await heapAfter(NAVIGATIONS), await heapAfter(NAVIGATIONS)];
}

export async function benchmarkFootprint(rig: Rig, site: Site): Promise<void> {
  const without = await scriptPerFrame(rig, site);
  await rig.extension.load();
  const added = (await scriptPerFrame(rig, site)) - without;
  const [before, after] = await growthOverNavigations(rig, site);
  printTable([
    ['Footprint', 'Measured'],
    ['Gzipped script before the first list', `${startUpKilobytes().toFixed(1)} kB`],
    ['Script per frame of a page without WebMCP', `${added.toFixed(2)} ms`],
    [
      `Panel heap after ${NAVIGATIONS} navigations, and ${NAVIGATIONS} more`,
      `${Math.round(before)} kB, ${Math.round(after)} kB`,
    ],
  ]);
}
