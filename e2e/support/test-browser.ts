import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import type { BrowserContext, CDPSession, Frame, Page } from '@playwright/test';
import { launchAutomatedBrowser } from '../../src/cli/browser/automated-browser.ts';
import { closeTab } from '../../src/cli/browser/close-tab.ts';
import {
  type Dock,
  FRUGAL_ARGS,
  PLAIN_DRAWING_ARGS,
  TEST_BROWSER_ARGS,
  writePreferences,
} from './browser.ts';
import { DevtoolsTab } from './devtools-tab.ts';
import { Extension } from './extension.ts';
import { TRIAL_KEY_ARG } from './origin-trial.ts';
import { openDevtoolsPanel, openSidePanel, type Panel, type PanelKind } from './panels.ts';
import { removeTestListeners } from './reuse.ts';
import { SharedSidePanel } from './shared-side-panel.ts';

export interface LaunchOptions {
  webmcp: boolean;
  browserArgs: string[];
  dock: Dock;
  headless: boolean;
  frugal: boolean;
}

export const makeTemporaryFolder = (): Promise<string> =>
  mkdtemp(path.join(tmpdir(), 'webmcp-inspector-test-'));

export const removeFolder = (folder: string): Promise<void> =>
  rm(folder, { recursive: true, force: true, maxRetries: 5 });

/** DevTools starts faster on this panel than on Elements. */
const LIGHT_DEVTOOLS_PANEL = 'security';

/** A browser that one test after another can use. */
export class TestBrowser {
  /** Every origin that may have stored something since the last reset. */
  readonly #origins = new Set<string>();
  readonly #sessions = new Set<CDPSession>();
  /** What the running test takes over from the one before, and leaves for the next. */
  #shared: PanelKind | undefined;
  #devtoolsTab: DevtoolsTab | undefined;
  #sidePanel: SharedSidePanel | undefined;
  /** What a shared side panel looks at until a test asks for it, so that the test's tab is not inspected yet. */
  #idleTab: Page | undefined;

  private constructor(
    readonly context: BrowserContext,
    readonly extension: Extension,
  ) {
    this.#watchOrigins();
    this.#watchSessions();
  }

  static async launch(
    profile: string,
    { dock, browserArgs, frugal, ...rest }: LaunchOptions,
  ): Promise<TestBrowser> {
    await writePreferences(profile, dock);
    const args = [
      ...TEST_BROWSER_ARGS,
      ...(frugal ? FRUGAL_ARGS : PLAIN_DRAWING_ARGS),
      TRIAL_KEY_ARG,
      ...browserArgs,
    ];
    const { context, cdp } = await launchAutomatedBrowser({ ...rest, profile, args, backForwardCache: true });
    return new TestBrowser(context, new Extension(context, cdp));
  }

  get firstTab(): Page | undefined {
    return this.context.pages().find((page) => page !== this.#sidePanel?.page && page !== this.#idleTab);
  }

  /** Says what the coming test shares with its neighbours, and closes a side panel that it does not. */
  async share(kind: PanelKind | undefined): Promise<void> {
    this.#shared = kind;
    const tab = this.firstTab;
    if (!tab) return;
    if (kind === 'devtools') this.#devtoolsTab ??= new DevtoolsTab(tab, this.extension);
    if (kind !== 'side' && this.#sidePanel) {
      await this.#sidePanel.page.close();
      this.#sidePanel = this.#idleTab = undefined;
      await this.#closeAllBut([tab]);
      await this.#clearStorage(tab);
    }
  }

  async openPanel(kind: PanelKind, page: Page): Promise<Panel> {
    if (kind === 'side') {
      if (this.#shared !== 'side' || page !== this.firstTab) return openSidePanel(this.extension, page);
      if (this.#sidePanel?.page.isClosed() === false) await this.#sidePanel.switchTo(page);
      else this.#sidePanel = new SharedSidePanel(await openSidePanel(this.extension, page));
      return this.#sidePanel.page;
    }
    // Docked DevTools is not drawn for a tab in the background.
    if (this.#idleTab) await page.bringToFront();
    const open = (): Promise<Frame> => openDevtoolsPanel(this.extension, page, LIGHT_DEVTOOLS_PANEL);
    return page === this.#devtoolsTab?.tab ? this.#devtoolsTab.openPanel(open) : open();
  }

  /**
   * Leaves one blank tab with no history, no panel, and nothing stored by a site or the extension. A shared
   * DevTools window stays, without our panel. A shared side panel stays, and is loaded anew if anything
   * was stored.
   */
  async reset(): Promise<void> {
    const { context } = this;
    removeTestListeners(context);
    await Promise.allSettled([...this.#sessions].map((session) => session.detach()));
    await context.unrouteAll({ behavior: 'ignoreErrors' });
    if (!this.#sidePanel?.isReusable()) this.#sidePanel = this.#idleTab = undefined;
    if (!(await this.#devtoolsTab?.isReusable())) this.#devtoolsTab = undefined;
    await this.#clearStorage(await this.#resetTabs());
    this.#watchOrigins();
  }

  async #resetTabs(): Promise<Page> {
    const { context } = this;
    if (this.#devtoolsTab) {
      await this.#closeAllBut(this.#devtoolsTab.pages);
      await this.#devtoolsTab.reset([...this.#origins]);
      return this.#devtoolsTab.tab;
    }
    // A new tab comes first, because a browser ends with its last one.
    if (!this.#sidePanel) {
      const tab = await context.newPage();
      await this.#closeAllBut([tab]);
      return tab;
    }
    removeTestListeners(this.#sidePanel.page);
    this.#idleTab ??= await context.newPage();
    await this.#closeAllBut([this.#idleTab, this.#sidePanel.page]);
    const [tab] = await Promise.all([
      context.waitForEvent('page'),
      this.extension.cdp.send('Target.createTarget', { url: 'about:blank', background: true }),
    ]);
    return tab;
  }

  async #clearStorage(tab: Page): Promise<void> {
    const { context } = this;
    const session = await context.newCDPSession(tab);
    await Promise.all([
      context.clearCookies(),
      context.clearPermissions(),
      ...[...this.#origins].map((origin) =>
        session.send('Storage.clearDataForOrigin', { origin, storageTypes: 'all' }),
      ),
      this.#clearExtensionStorage(session),
    ]);
    await session.detach();
    this.#origins.clear();
  }

  async #clearExtensionStorage(session: CDPSession): Promise<void> {
    if (this.#sidePanel && !(await this.#sidePanel.hasStored())) return;
    const worker = await this.extension.worker();
    await Promise.all([
      worker.evaluate(() => Promise.all([chrome.storage.local.clear(), chrome.storage.session.clear()])),
      // Not "all", which would unregister the extension's service worker.
      session.send('Storage.clearDataForOrigin', {
        origin: this.extension.url(),
        storageTypes: 'indexeddb,local_storage',
      }),
    ]);
    await this.#sidePanel?.reload();
  }

  #watchOrigins(): void {
    this.context.on('framenavigated', (frame) => {
      if (frame.url().startsWith('http')) this.#origins.add(new URL(frame.url()).origin);
    });
  }

  /** A session that a test leaves open would go on acting on a tab that is kept. */
  #watchSessions(): void {
    const open = this.context.newCDPSession.bind(this.context);
    this.context.newCDPSession = async (target) => {
      const session = await open(target);
      this.#sessions.add(session);
      session.once('close', () => this.#sessions.delete(session));
      return session;
    };
  }

  async #closeAllBut(kept: Page[]): Promise<void> {
    const others = this.context.pages().filter((page) => !kept.includes(page));
    const closed = others.map((page) => page.waitForEvent('close'));
    // DevTools goes with its tab.
    for (const page of others) if (!page.url().startsWith('devtools://')) closed.push(closeTab(page));
    await Promise.all(closed);
  }
}

/** A worker's browsers, one for each set of options, with the extension installed. */
export class BrowserPool {
  readonly #browsers = new Map<string, TestBrowser>();

  constructor(private readonly folder: string) {}

  async take(options: LaunchOptions, shared?: PanelKind): Promise<TestBrowser> {
    // DevTools tests have a browser to themselves, so that the tests between them do not close its window.
    const browser = await this.#find(JSON.stringify([options, shared === 'devtools']), options);
    await browser.share(shared);
    return browser;
  }

  async #find(key: string, options: LaunchOptions): Promise<TestBrowser> {
    const running = this.#browsers.get(key);
    if (running && !running.context.isClosed()) return running;
    const profile = await mkdtemp(path.join(this.folder, 'profile-'));
    const browser = await TestBrowser.launch(profile, options);
    this.#browsers.set(key, browser);
    await browser.extension.load();
    return browser;
  }

  async close(): Promise<void> {
    await Promise.all([...this.#browsers.values()].map(({ context }) => context.close()));
  }
}
