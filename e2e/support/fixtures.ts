// biome-ignore-all lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from its pattern
import { realpath } from 'node:fs/promises';
import { test as base, expect, type Frame, type Page, type TestInfo } from '@playwright/test';
import { serveDemo } from '../../src/cli/open/demo-server.ts';
import type { Dock } from './browser.ts';
import type { Extension } from './extension.ts';
import { Inspector } from './inspector.ts';
import type { Panel, PanelKind } from './panels.ts';
import { type Site, startSite } from './site.ts';
import {
  BrowserPool,
  type LaunchOptions,
  makeTemporaryFolder,
  removeFolder,
  TestBrowser,
} from './test-browser.ts';

export { type Inspector, pageWith, runsOn, TOOL_KIT } from './inspector.ts';
export { PANELS, type Panel, type PanelKind, screenshotPanel } from './panels.ts';
export type { Site } from './site.ts';
export { expect };

// Side panels and DevTools windows are targets of type "other", which Playwright otherwise ignores.
process.env.PW_CHROMIUM_ATTACH_TO_OTHER = '1';
// Playwright sets this in its workers. Beside NO_COLOR, it makes each command under test print a warning.
delete process.env.FORCE_COLOR;

/** A DevTools test has the panel's kind in its title, as a loop over PANELS puts it there, or the tag `@devtools`. */
function sharedPanelOf(
  { title, tags }: TestInfo,
  { webmcp, browserArgs, dock }: LaunchOptions,
  sharedSidePanel: boolean,
): PanelKind | undefined {
  if (!/\bdevtools\b/.test(`${title} ${tags}`)) return sharedSidePanel ? 'side' : undefined;
  // Other options have too few DevTools tests to pay for a second browser.
  return webmcp && browserArgs.length === 0 && dock === 'bottom' ? 'devtools' : undefined;
}

interface Options {
  webmcp: boolean;
  browserArgs: string[];
  dock: Dock;
  /** When false, the test has a browser of its own, and calls `extension.load()` itself. */
  preinstalled: boolean;
  /** A new browser on `profile`, with its memory checks on, for a test that restarts it or tries to crash it. */
  ownBrowser: boolean;
  /** When false, the test starts with no side panel open, and gets one that has just loaded. */
  sharedSidePanel: boolean;
}

export interface OpenPanel {
  (kind: 'side', page?: Page): Promise<Page>;
  (kind: 'devtools', page?: Page): Promise<Frame>;
  (kind: PanelKind, page?: Page): Promise<Panel>;
}

interface Fixtures {
  /** An empty folder, removed after the test. */
  profile: string;
  testBrowser: TestBrowser;
  extension: Extension;
  site: Site;
  demo: { url: string };
  openPanel: OpenPanel;
  /** Opens a panel, the side panel by default, and gives its parts. */
  inspect(kind?: PanelKind, page?: Page): Promise<Inspector>;
}

interface WorkerFixtures {
  /** For what one test leaves to the next. A worker fixture in another file would restart the workers. */
  workerFolder: string;
  browserPool: BrowserPool;
}

export const test = base.extend<Options & Fixtures, WorkerFixtures>({
  webmcp: [true, { option: true }],
  browserArgs: [[], { option: true }],
  dock: ['bottom', { option: true }],
  preinstalled: [true, { option: true }],
  ownBrowser: [false, { option: true }],
  sharedSidePanel: [true, { option: true }],

  workerFolder: [
    async ({}, use) => {
      const folder = await realpath(await makeTemporaryFolder());
      await use(folder);
      await removeFolder(folder);
    },
    { scope: 'worker' },
  ],

  browserPool: [
    async ({ workerFolder }, use) => {
      const pool = new BrowserPool(workerFolder);
      await use(pool);
      await pool.close();
    },
    { scope: 'worker' },
  ],

  profile: async ({}, use) => {
    const profile = await makeTemporaryFolder();
    await use(profile);
    await removeFolder(profile);
  },

  testBrowser: async (
    { browserPool, profile, webmcp, browserArgs, dock, headless, preinstalled, ownBrowser, sharedSidePanel },
    use,
    testInfo,
  ) => {
    const options = { webmcp, browserArgs, dock, headless, frugal: !ownBrowser };
    if (preinstalled && !ownBrowser) {
      const browser = await browserPool.take(options, sharedPanelOf(testInfo, options, sharedSidePanel));
      await use(browser);
      // After a failure, Playwright ends the worker and so its browsers.
      if (testInfo.status === testInfo.expectedStatus && !browser.context.isClosed()) await browser.reset();
    } else {
      const browser = await TestBrowser.launch(profile, options);
      if (preinstalled) await browser.extension.load();
      await use(browser);
      await browser.context.close();
    }
  },

  extension: ({ testBrowser }, use) => use(testBrowser.extension),

  context: ({ testBrowser }, use) => use(testBrowser.context),

  page: async ({ context, testBrowser }, use) => {
    await use(testBrowser.firstTab ?? (await context.newPage()));
  },

  site: async ({}, use) => {
    const site = await startSite();
    await use(site);
    site.close();
  },

  demo: async ({}, use) => {
    const server = await serveDemo();
    await use({ url: `${server.origin}/` });
    server.close();
  },

  openPanel: async ({ context, testBrowser, page: firstTab }, use) => {
    const uncaught: string[] = [];
    context.on('weberror', (event) => {
      const error = event.error();
      const host = event.page()?.url() ?? '';
      // The DevTools window has errors of its own; ours are known by where they were thrown.
      const source = host.startsWith('devtools://') ? event.location().url : host;
      if (source.startsWith('chrome-extension://')) uncaught.push(error.stack || error.message);
    });
    const openPanel = (kind: PanelKind, page = firstTab): Promise<Panel> => testBrowser.openPanel(kind, page);
    await use(openPanel as OpenPanel);
    expect(uncaught, 'uncaught errors in a panel').toEqual([]);
  },

  inspect: async ({ openPanel }, use) => {
    await use(async (kind = 'side', page) => new Inspector(await openPanel(kind, page)));
  },
});
