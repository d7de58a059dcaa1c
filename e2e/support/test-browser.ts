import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import type { BrowserContext, Page } from '@playwright/test';
import { launchAutomatedBrowser } from '../../src/cli/browser/automated-browser.ts';
import { type Dock, PLAIN_DRAWING_ARGS, TEST_BROWSER_ARGS, writePreferences } from './browser.ts';
import { Extension } from './extension.ts';

export interface LaunchOptions {
  webmcp: boolean;
  browserArgs: string[];
  dock: Dock;
  headless: boolean;
}

export const makeTemporaryFolder = (): Promise<string> =>
  mkdtemp(path.join(tmpdir(), 'webmcp-inspector-test-'));

export const removeFolder = (folder: string): Promise<void> =>
  rm(folder, { recursive: true, force: true, maxRetries: 5 });

/** A browser that one test after another can use. */
export class TestBrowser {
  /** Every origin that may have stored something since the last reset. */
  readonly #origins = new Set<string>();

  private constructor(
    readonly context: BrowserContext,
    readonly extension: Extension,
  ) {
    this.#watchOrigins();
  }

  static async launch(profile: string, { dock, browserArgs, ...rest }: LaunchOptions): Promise<TestBrowser> {
    await writePreferences(profile, dock);
    const args = [...TEST_BROWSER_ARGS, ...PLAIN_DRAWING_ARGS, ...browserArgs];
    const { context, cdp } = await launchAutomatedBrowser({ ...rest, profile, args, backForwardCache: true });
    return new TestBrowser(context, new Extension(context, cdp));
  }

  /** Leaves one new tab with no history, no panel, and nothing stored by a site or the extension. */
  async reset(): Promise<void> {
    const { context, extension } = this;
    // Playwright itself listens for "close".
    for (const event of context.eventNames()) if (event !== 'close') context.removeAllListeners(event);
    this.#watchOrigins();
    // The new tab comes first, because a browser ends with its last one.
    const tab = await context.newPage();
    await this.#closeAllBut(tab);
    const session = await context.newCDPSession(tab);
    const worker = await extension.worker();
    await Promise.all([
      context.clearCookies(),
      context.clearPermissions(),
      context.unrouteAll({ behavior: 'ignoreErrors' }),
      worker.evaluate(() => Promise.all([chrome.storage.local.clear(), chrome.storage.session.clear()])),
      // Not "all", which would unregister the extension's service worker.
      session.send('Storage.clearDataForOrigin', {
        origin: extension.url(),
        storageTypes: 'indexeddb,local_storage',
      }),
      ...[...this.#origins].map((origin) =>
        session.send('Storage.clearDataForOrigin', { origin, storageTypes: 'all' }),
      ),
    ]);
    this.#origins.clear();
    await session.detach();
  }

  #watchOrigins(): void {
    this.context.on('framenavigated', (frame) => {
      if (frame.url().startsWith('http')) this.#origins.add(new URL(frame.url()).origin);
    });
  }

  async #closeAllBut(tab: Page): Promise<void> {
    const others = this.context.pages().filter((page) => page !== tab);
    const closed = others.map((page) => page.waitForEvent('close'));
    // DevTools goes with its tab.
    for (const page of others) if (!page.url().startsWith('devtools://')) closed.push(page.close());
    await Promise.all(closed);
  }
}

/** A worker's browsers, one for each set of options, with the extension installed. */
export class BrowserPool {
  readonly #browsers = new Map<string, TestBrowser>();
  readonly #profiles: string[] = [];

  async take(options: LaunchOptions): Promise<TestBrowser> {
    const key = JSON.stringify(options);
    const running = this.#browsers.get(key);
    if (running && !running.context.isClosed()) return running;
    const profile = await makeTemporaryFolder();
    this.#profiles.push(profile);
    const browser = await TestBrowser.launch(profile, options);
    this.#browsers.set(key, browser);
    await browser.extension.load();
    return browser;
  }

  async close(): Promise<void> {
    await Promise.all([...this.#browsers.values()].map(({ context }) => context.close()));
    await Promise.all(this.#profiles.map(removeFolder));
  }
}
