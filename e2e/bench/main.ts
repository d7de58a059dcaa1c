import { mkdtemp, rm } from 'node:fs/promises';
import { cpus, tmpdir } from 'node:os';
import path from 'node:path';
import { Option, program } from 'commander';
import { startSite } from '../support/site.ts';
import { benchmarkCheck } from './check.ts';
import { benchmarkEffects } from './effects.ts';
import { writeFloorExtension } from './floor.ts';
import { benchmarkFootprint } from './footprint.ts';
import { printFormBenchmark } from './form.ts';
import { benchmarkListing } from './listing.ts';
import { benchmarkMcp } from './mcp.ts';
import { BENCH_PAGE } from './page.ts';
import { benchmarkPageCost } from './page-cost.ts';
import { benchmarkSite } from './site.ts';
import { benchmarkSource } from './source.ts';
import { extensionSubject, paneSubject, type Rig, startRig } from './subjects.ts';
import { benchmarkUsage } from './usage.ts';

const PARTS = [
  'listing',
  'usage',
  'check',
  'mcp',
  'effects',
  'site',
  'source',
  'form',
  'page',
  'footprint',
] as const;

const { only, peer, mcpPeers } = program
  .name('npm run bench --')
  .addOption(new Option('--only <part...>', 'run only these parts').choices(PARTS).default(PARTS, 'all'))
  .option(
    '--peer <folder...>',
    'unpacked extensions to time beside ours; their toolbar button must open a side panel',
    [],
  )
  .option('--mcp-peers <folder>', 'a folder in which @playwright/mcp and chrome-devtools-mcp are installed')
  .parse()
  .opts<{ only: (typeof PARTS)[number][]; peer: string[]; mcpPeers?: string }>();

const scratch = await mkdtemp(path.join(tmpdir(), 'webmcp-inspector-bench-'));
const site = await startSite();
const url = site.serve('/', BENCH_PAGE);
const rigs: Rig[] = [];

async function rig(): Promise<Rig> {
  const started = await startRig(scratch);
  rigs.push(started);
  return started;
}

const RUN: Record<(typeof PARTS)[number], () => Promise<void>> = {
  async listing() {
    const subjects = [
      await extensionSubject(await rig(), 'Side panel', url, 'side'),
      await extensionSubject(await rig(), 'DevTools panel', url, 'devtools'),
      await paneSubject(await rig(), url),
    ];
    for (const folder of peer) {
      subjects.push(
        await extensionSubject(await rig(), path.basename(folder), url, 'side', path.resolve(folder)),
      );
    }
    const floor = await writeFloorExtension(path.join(scratch, 'floor'));
    await benchmarkListing([...subjects, await extensionSubject(await rig(), 'Floor', url, 'side', floor)]);
  },
  usage: () => benchmarkUsage({ rig, site, scratch }),
  effects: async () => benchmarkEffects(await rig(), site),
  source: async () => benchmarkSource(await rig(), site, scratch),
  check: () => benchmarkCheck(site),
  mcp: () => benchmarkMcp(site, scratch, mcpPeers),
  site: () => benchmarkSite(rig, site),
  form: printFormBenchmark,
  page: () => benchmarkPageCost(rig, site),
  footprint: async () => benchmarkFootprint(await rig(), site),
};

const closeRigs = (): Promise<unknown> => Promise.all(rigs.splice(0).map(({ context }) => context.close()));

try {
  console.log(
    `Chromium ${(await rig()).context.browser()?.version()}, ${cpus().length} cores of ${cpus()[0]?.model}\n`,
  );
  for (const part of only) {
    await closeRigs();
    await RUN[part]();
  }
} finally {
  await closeRigs();
  site.close();
  await rm(scratch, { recursive: true, force: true, maxRetries: 5 });
}
