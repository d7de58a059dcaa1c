import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import { build } from 'rolldown';
import { Inspector } from '../support/inspector.ts';
import type { Site } from '../support/site.ts';
import { median, medianOf, milliseconds, printTable } from './statistics.ts';
import { timeAction } from './stopwatch.ts';
import { openPanel, type Rig } from './subjects.ts';

/** Functions in the bundle. */
const SIZES = [2_000, 50_000];
const ROUNDS = 5;

const filler = (n: number): string => `handlers.push(function total${n}(order, rate) {
  const lines = order.lines.filter((line) => line.count > ${n});
  return lines.reduce((sum, line) => sum + line.price * rate, 0);
});`;

const TOOL = `const tool = { name: 'fail', description: 'Fails.', execute: (input) => input.order.total /* thrown here */ };
globalThis.tool = tool;
document.modelContext.registerTool(globalThis.tool);`;

async function serveBundle(
  size: number,
  site: Site,
  scratch: string,
): Promise<{ url: string; label: string }> {
  const input = path.join(scratch, 'shop.js');
  await writeFile(
    input,
    ['globalThis.handlers = [];', ...Array.from({ length: size }, (_, n) => filler(n)), TOOL].join('\n'),
  );
  const file = `app-${size}.js`;
  const { output } = await build({ input, write: false, output: { file, minify: true, sourcemap: true } });
  const [{ code, map }] = output;
  const mapText = JSON.stringify(map);
  site.serve(`/${file}.map`, mapText, { headers: { 'content-type': 'application/json' } });
  const megabytes = (text: string): string => `${(text.length / 1e6).toFixed(1)} MB`;
  return {
    url: site.serve(`/source-${size}`, `<script src="${site.serve(`/${file}`, code)}"></script>`),
    label: `${megabytes(code)}, map ${megabytes(mapText)}`,
  };
}

/** Each round loads the page and the panel anew, so that the panel has to fetch and decode the map again. */
export async function benchmarkSource(rig: Rig, site: Site, scratch: string): Promise<void> {
  await rig.extension.load();
  await rig.page.goto(site.serve('/no-tools', ''));
  const ui = new Inspector(await openPanel(rig, 'side'));
  const root = ui.panel.locator('body');
  const rows = [['Source lines (ms)', 'Opening a tool, to its line', 'Then Run, to the line that threw']];
  for (const size of SIZES) {
    const { url, label } = await serveBundle(size, site, scratch);
    const throws: number[] = [];
    const opening = await medianOf(ROUNDS, async () => {
      await rig.page.goto(url);
      const time = await timeAction(root, ui.tool('fail'), 'found by name');
      throws.push(await timeAction(root, ui.button('Run'), 'thrown here'));
      await ui.panel.goto(ui.panel.url());
      return time;
    });
    rows.push([label, milliseconds(opening), milliseconds(median(throws.slice(1)))]);
  }
  printTable(rows);
}
