import { execSync } from 'node:child_process';
import path from 'node:path';
import AdmZip from 'adm-zip';
import { expect, test } from './support/fixtures.ts';

/** Some from each way into the build. */
const LIBRARIES = {
  panel: ['preact', '@codemirror/view'],
  contentScript: ['valibot'],
  worker: ['json-schema-library', 'uri-js'],
  workerChunk: ['randexp', 'ret'],
  copiedIntoAnother: ['@hyperjump/json-schema-formats', '@hyperjump/uri', 'idn-hostname', 'punycode'],
};

test.use({ preinstalled: false });

test('the zip loads as it is, and holds the licences and no test or development code', async ({
  page,
  demo,
  extension,
  inspect,
  profile,
}) => {
  // Without its "pre" script, which would rebuild the extension under the other tests.
  execSync('npm run package --ignore-scripts');
  const zip = new AdmZip('webmcp-inspector.zip');
  const names = zip.getEntries().map(({ entryName }) => entryName);
  expect(names).toEqual(expect.arrayContaining(['manifest.json', 'LICENSE', 'icons/128.png']));
  expect(names.filter((name) => /\.(map|tsx?)$|\.(test|spec)\b|vendor|\.vite/.test(name))).toEqual([]);
  // A page could tell from a web-accessible file that the extension is installed.
  expect(JSON.parse(zip.readAsText('manifest.json'))).not.toHaveProperty('web_accessible_resources');
  const licensed = [...zip.readAsText('THIRD-PARTY-LICENSES.md').matchAll(/^## (\S+ - \S+)/gm)];
  expect(new Set(licensed.map(([, release]) => release)).size).toBe(licensed.length);
  expect(licensed.map(([, release]) => release.split(' ')[0])).toEqual(
    expect.arrayContaining(Object.values(LIBRARIES).flat()),
  );

  const folder = path.join(profile, 'unpacked');
  zip.extractAllTo(folder);
  await extension.load(folder);
  await page.goto(demo.url);
  const ui = await inspect();
  await ui.run('search_stock');
  await expect(ui.result).toContainText('Oat milk');
});
