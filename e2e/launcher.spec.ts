import { appendFile, cp, readFile, rename, rm, symlink, writeFile } from 'node:fs/promises';
import path from 'node:path';
import type { Browser } from '@playwright/test';
import { launchAutomatedBrowser } from '../src/cli/browser/automated-browser.ts';
import { loadExtension } from '../src/cli/browser/extension.ts';
import { until } from '../src/cli/until.ts';
import { TEST_BROWSER_ARGS } from './support/browser.ts';
import { expect } from './support/fixtures.ts';
import { test } from './support/launcher.ts';

async function pageAt(browser: Browser, prefix: string) {
  const page = await until(`a page at ${prefix}`, () =>
    browser
      .contexts()[0]
      ?.pages()
      .find((page) => page.url().startsWith(prefix)),
  );
  await page.waitForLoadState();
  return page;
}

const workerOf = (browser: Browser) =>
  until('the service worker', () =>
    browser
      .contexts()[0]
      ?.serviceWorkers()
      .find((worker) => worker.url().includes('service-worker')),
  );

test('opens the demo with WebMCP on and the side panel open and no sign of automation, once per profile', async ({
  launcher,
}) => {
  const browser = await launcher.run().connect();
  const page = await pageAt(browser, 'http://127.0.0.1:');
  await expect(page).toHaveTitle('Stockroom');
  expect(await page.evaluate(() => 'modelContext' in document)).toBe(true);
  expect(await page.evaluate(() => navigator.webdriver)).toBe(false);
  const worker = await workerOf(browser);
  await expect
    .poll(() => worker.evaluate(() => chrome.runtime.getContexts({ contextTypes: ['SIDE_PANEL'] })))
    .toHaveLength(1);

  await test.step('a second run says that the profile is in use, and leaves its browser alone', async () => {
    const second = await launcher.run().ended;
    expect(second).toEqual({ code: 1, output: expect.stringContaining('already using the profile') });
    await expect(page).toHaveTitle('Stockroom');
  });
});

test('opens an address without a scheme, and ends when its last tab closes', async ({ launcher, site }) => {
  const url = site.serve('/shop', '<title>Shop</title>', { origin: site.crossOrigin });
  const run = launcher.run([url.replace('http://', '')]);
  const page = await pageAt(await run.connect(), url);
  await expect(page).toHaveTitle('Shop');
  await page.close();
  expect(await run.ended).toMatchObject({ code: 0 });
});

test('keeps the profile across Ctrl+C, yet runs the rebuilt extension', async ({ launcher, site }) => {
  test.skip(process.platform === 'win32', 'Windows has no signal that stands in for Ctrl+C');
  const url = site.serve(
    '/',
    '<script>document.title = localStorage.visits = +(localStorage.visits ?? 0) + 1</script>',
  );
  const dist = path.join(launcher.folder, 'dist');
  const { background } = JSON.parse(await readFile(path.join(dist, 'manifest.json'), 'utf8'));

  for (const visit of [1, 2]) {
    await appendFile(path.join(dist, background.service_worker), `\n;self.build = ${visit};`);
    const run = launcher.run([url]);
    const browser = await run.connect();
    await expect(await pageAt(browser, url)).toHaveTitle(String(visit));
    expect(await (await workerOf(browser)).evaluate('self.build')).toBe(visit);
    run.child.kill('SIGINT');
    expect(await run.ended).toMatchObject({ code: 0 });
    await expect.poll(() => browser.isConnected()).toBe(false);
  }
});

test('a profile keeps its suites wherever the package lies, and takes over those of version 0.1.0', async ({
  launcher,
  site,
}) => {
  const url = site.serve('/', '<title>Shop</title>');
  const profile = path.join(launcher.folder, 'profile');
  const suite = (name) => ({ id: name, name, steps: [] });
  // That version loaded dist where it lay, so each place had an id, and data, of its own.
  for (const place of ['older', 'old']) {
    const dist = path.join(launcher.folder, place, 'dist');
    await cp(path.join(launcher.folder, 'dist'), dist, { recursive: true });
    const { context, cdp } = await launchAutomatedBrowser({ profile, args: TEST_BROWSER_ARGS });
    const [page] = context.pages();
    await page.goto(`chrome-extension://${await loadExtension(cdp, dist)}/src/headless/transfer.html`);
    const stored = { sites: [[site.origin, { suites: [suite(place)], mutedRules: [] }]], agentSetup: place };
    await page.evaluate((text) => webmcpTransfer.add(text), JSON.stringify(stored));
    await context.close();
    await rm(path.dirname(dist), { recursive: true });
  }

  async function storedAfter(args) {
    const run = launcher.run([url, ...args]);
    const browser = await run.connect();
    const page = await browser.contexts()[0].newPage();
    await page.goto(new URL('/src/headless/transfer.html', (await workerOf(browser)).url()).href);
    const { sites, agentSetup } = JSON.parse(await page.evaluate(() => webmcpTransfer.read()));
    await (await browser.newBrowserCDPSession()).send('Browser.close').catch(() => {});
    await run.ended;
    return [sites[0][1].suites.map(({ name }) => name), agentSetup];
  }
  expect(await storedAfter([])).toEqual([['old'], 'old']);
  await rename(path.join(launcher.folder, 'dist'), path.join(launcher.folder, 'moved'));
  await symlink(path.join(launcher.folder, 'moved'), path.join(launcher.folder, 'dist'), 'junction');
  expect(await storedAfter(['--adopt', path.join(launcher.folder, 'older')])).toEqual([
    ['old', 'older'],
    'old',
  ]);
});

test.describe('names the cause when', () => {
  const failure = (text: string) => ({ code: 1, output: expect.stringContaining(text) });

  test('the address is not one', async ({ launcher }) => {
    expect(await launcher.run(['two words']).ended).toEqual(failure('such as localhost:3000'));
  });

  test('CHROME_PATH leads nowhere', async ({ launcher }) => {
    const env = { CHROME_PATH: path.join(launcher.folder, 'missing') };
    expect(await launcher.run([], { env }).ended).toEqual(failure('not an executable file'));
  });

  test('the browser stops at once', async ({ launcher }) => {
    const env = { CHROME_PATH: process.execPath };
    expect(await launcher.run([], { env }).ended).toEqual(failure('bad option: --'));
  });

  test('the profile folder cannot be made', async ({ launcher }) => {
    const file = path.join(launcher.folder, 'a-file');
    await writeFile(file, '');
    expect(await launcher.run(['--profile', file]).ended).toEqual(failure('Could not create the profile'));
  });

  test('the extension is not built', async ({ launcher }) => {
    await rm(path.join(launcher.folder, 'dist'), { recursive: true });
    expect(await launcher.run().ended).toEqual(failure('npm run build'));
  });

  test('there is no display', async ({ launcher }) => {
    test.skip(process.platform !== 'linux', 'Only Linux can lack one');
    const env = { DISPLAY: '', WAYLAND_DISPLAY: '' };
    expect(await launcher.run([], { env, headed: true }).ended).toEqual(failure('no display'));
  });
});
