import { readFileSync } from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { EXTENSION_DIR } from '../../src/cli/paths.ts';
import type { Site } from '../support/site.ts';
import { heapsOverNavigations } from './heap.ts';
import { medianOf, printTable } from './statistics.ts';
import type { Rig } from './subjects.ts';

const FRAMES = 20;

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

export async function benchmarkFootprint(rig: Rig, site: Site): Promise<void> {
  const without = await scriptPerFrame(rig, site);
  await rig.extension.load();
  const added = (await scriptPerFrame(rig, site)) - without;
  const heaps = await heapsOverNavigations(rig, site);
  printTable([
    ['Footprint', 'Measured'],
    ['Gzipped script before the first list', `${startUpKilobytes().toFixed(1)} kB`],
    ['Script per frame of a page without WebMCP', `${added.toFixed(2)} ms`],
    ...heaps.map(({ navigations, data, code }) => [
      `Panel heap after ${navigations} navigations`,
      `${Math.round(data / 1000)} kB of data, ${Math.round(code / 1000)} kB of compiled code`,
    ]),
  ]);
}
