// biome-ignore-all lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from its pattern
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { test as base, expect, type Frame, type Page } from '@playwright/test';
import { type AutomatedBrowser, launchAutomatedBrowser } from '../../src/cli/browser/automated-browser.ts';
import { serveDemo } from '../../src/cli/open/demo-server.ts';
import { type Dock, TEST_BROWSER_ARGS, writePreferences } from './browser.ts';
import { Extension } from './extension.ts';
import { Inspector } from './inspector.ts';
import { openDevtoolsPanel, openSidePanel, type Panel, type PanelKind } from './panels.ts';
import { type Site, startSite } from './site.ts';

export { type Inspector, pageWith, runsOn, TOOL_KIT } from './inspector.ts';
export { PANELS, type Panel, type PanelKind, screenshotPanel } from './panels.ts';
export type { Site } from './site.ts';
export { expect };

// Side panels and DevTools windows are targets of type "other", which Playwright otherwise ignores.
process.env.PW_CHROMIUM_ATTACH_TO_OTHER = '1';

interface Options {
  webmcp: boolean;
  browserArgs: string[];
  dock: Dock;
  /** When false, the test calls `extension.load()` itself. */
  preinstalled: boolean;
}

export interface OpenPanel {
  (kind: 'side', page?: Page): Promise<Page>;
  (kind: 'devtools', page?: Page): Promise<Frame>;
  (kind: PanelKind, page?: Page): Promise<Panel>;
}

interface Fixtures {
  /** An empty folder, removed after the test. */
  profile: string;
  launched: AutomatedBrowser;
  extension: Extension;
  site: Site;
  demo: { url: string };
  openPanel: OpenPanel;
  /** Opens a panel, the side panel by default, and gives its parts. */
  inspect(kind?: PanelKind, page?: Page): Promise<Inspector>;
}

export const test = base.extend<Options & Fixtures>({
  webmcp: [true, { option: true }],
  browserArgs: [[], { option: true }],
  dock: ['bottom', { option: true }],
  preinstalled: [true, { option: true }],

  profile: async ({}, use) => {
    const profile = await mkdtemp(path.join(tmpdir(), 'webmcp-inspector-test-'));
    await use(profile);
    await rm(profile, { recursive: true, force: true, maxRetries: 5 });
  },

  launched: async ({ profile, webmcp, browserArgs, dock, headless }, use) => {
    await writePreferences(profile, dock);
    const args = [...TEST_BROWSER_ARGS, ...browserArgs];
    const launched = await launchAutomatedBrowser({
      profile,
      headless,
      webmcp,
      args,
      backForwardCache: true,
    });
    await use(launched);
    await launched.context.close();
  },

  extension: async ({ launched, preinstalled }, use) => {
    const extension = new Extension(launched.context, launched.cdp);
    if (preinstalled) await extension.load();
    await use(extension);
  },

  // Depends on `extension` so that it is installed even in tests that never name it.
  context: async ({ launched, extension: _extension }, use) => {
    await use(launched.context);
  },

  page: async ({ context }, use) => {
    await use(context.pages()[0] ?? (await context.newPage()));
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

  openPanel: async ({ context, extension, page: firstTab }, use) => {
    const uncaught: string[] = [];
    context.on('weberror', (event) => {
      const error = event.error();
      const host = event.page()?.url() ?? '';
      // The DevTools window has errors of its own; ours are known by where they were thrown.
      const source = host.startsWith('devtools://') ? event.location().url : host;
      if (source.startsWith('chrome-extension://')) uncaught.push(error.stack || error.message);
    });
    const openPanel = (kind: PanelKind, page = firstTab): Promise<Panel> =>
      kind === 'side' ? openSidePanel(extension, page) : openDevtoolsPanel(extension, page);
    await use(openPanel as OpenPanel);
    expect(uncaught, 'uncaught errors in a panel').toEqual([]);
  },

  inspect: async ({ openPanel }, use) => {
    await use(async (kind = 'side', page) => new Inspector(await openPanel(kind, page)));
  },
});
