import type { CDPSession } from 'playwright';
import { openSidePanel } from '../support/panels.ts';
import type { Site } from '../support/site.ts';
import { BENCH_PAGE } from './page.ts';
import type { Rig } from './subjects.ts';

const READINGS = [200, 400, 600];
/** They repeat, since the whole-site view keeps each new tool on purpose. */
const PAGES = 20;

/** In bytes. Code is counted apart, because the engine goes on compiling whatever has become hot. */
interface HeapSize {
  data: number;
  code: number;
}

interface HeapSnapshot {
  snapshot: { meta: { node_fields: string[]; node_types: [string[]] } };
  nodes: number[];
}

async function measureHeap(cdp: CDPSession): Promise<HeapSize> {
  let text = '';
  cdp.on('HeapProfiler.addHeapSnapshotChunk', ({ chunk }) => {
    text += chunk;
  });
  await cdp.send('HeapProfiler.collectGarbage');
  await cdp.send('HeapProfiler.takeHeapSnapshot');
  await cdp.detach();
  const { snapshot, nodes }: HeapSnapshot = JSON.parse(text);
  const { node_fields: fields, node_types: types } = snapshot.meta;
  const size = { data: 0, code: 0 };
  for (let node = 0; node < nodes.length; node += fields.length) {
    const read = (field: string): number => nodes[node + fields.indexOf(field)] ?? 0;
    size[types[0][read('type')] === 'code' ? 'code' : 'data'] += read('self_size');
  }
  return size;
}

/** The timeline is cleared before each reading, since it keeps entries on purpose. */
export async function heapsOverNavigations(
  { page, context, extension }: Rig,
  site: Site,
): Promise<(HeapSize & { navigations: number })[]> {
  const url = site.serve(
    '/listed',
    `${BENCH_PAGE}<script>mark('a_page_' + location.search.slice(1), 9)</script>`,
  );
  const panel = await openSidePanel(extension, page);
  const heaps = [];
  let visits = 0;
  for (const navigations of READINGS) {
    while (visits < navigations) {
      const name = ++visits % PAGES;
      await page.goto(`${url}?${name}`);
      await panel.getByText(`a_page_${name}`, { exact: true }).waitFor();
    }
    await panel.getByRole('tab', { name: 'Calls' }).click();
    await panel.getByRole('button', { name: 'Clear' }).click();
    await panel.getByRole('tab', { name: 'Tools' }).click();
    heaps.push({ navigations, ...(await measureHeap(await context.newCDPSession(panel))) });
  }
  return heaps;
}
