import type { BrowserContext, CDPSession, Page, Worker } from '@playwright/test';
import { IS_READY, loadExtension } from '../../src/cli/browser/extension.ts';
import { until } from '../../src/cli/until.ts';
import { targetIdOf, windowIdOf } from './targets.ts';

/** The extension under test, as installed in one browser. */
export class Extension {
  #id: string | undefined;
  #stopped = false;

  constructor(
    private readonly context: BrowserContext,
    /** A session with the browser itself. */
    readonly cdp: CDPSession,
  ) {}

  get id(): string {
    if (!this.#id) throw new Error('The extension is not installed yet: call extension.load().');
    return this.#id;
  }

  url(file = ''): string {
    return `chrome-extension://${this.id}/${file.replace(/^\//, '')}`;
  }

  /** Installs the extension, or reloads it, and waits for its new service worker. */
  async load(folder?: string): Promise<void> {
    const before = new Set(this.context.serviceWorkers());
    this.#id = await loadExtension(this.cdp, folder);
    this.#stopped = false;
    const worker = await until('a new service worker', () => this.#workers().find((w) => !before.has(w)));
    await until('the service worker to be ready', () => worker.evaluate(IS_READY));
  }

  /** The service worker, started again if `stopWorker` stopped it. */
  async worker(): Promise<Worker> {
    if (this.#stopped) await this.#setWorkerStatus('running');
    return until('the service worker', () => this.#workers().at(-1));
  }

  /** Stops the service worker as the idle timeout would. Its next event restarts it. */
  stopWorker(): Promise<void> {
    return this.#setWorkerStatus('stopped');
  }

  /** The toolbar shows the badge of the active tab, so this brings the page to the front. */
  async badgeText(page: Page): Promise<string> {
    await page.bringToFront();
    const windowId = await windowIdOf(this.cdp, await targetIdOf(page));
    return (await this.worker()).evaluate(async (windowId) => {
      const [tab] = await chrome.tabs.query({ active: true, windowId });
      return chrome.action.getBadgeText({ tabId: tab?.id });
    }, windowId);
  }

  #workers(): Worker[] {
    return this.context.serviceWorkers().filter((worker) => worker.url().startsWith(this.url()));
  }

  async #setWorkerStatus(wanted: 'running' | 'stopped'): Promise<void> {
    const [page] = this.context.pages();
    if (!page) throw new Error('The service worker can only be controlled through an open page.');
    const session = await this.context.newCDPSession(page);
    const updates: { versionId: string; runningStatus: string }[] = [];
    session.on('ServiceWorker.workerVersionUpdated', ({ versions }) => {
      updates.push(...versions.filter((v) => v.scriptURL.startsWith(this.url()) && v.status === 'activated'));
    });
    await session.send('ServiceWorker.enable');
    const { versionId, runningStatus } = await until('the service worker status', () => updates.at(-1));
    if (runningStatus !== wanted) {
      updates.length = 0;
      if (wanted === 'stopped') await session.send('ServiceWorker.stopWorker', { versionId });
      else await session.send('ServiceWorker.startWorker', { scopeURL: this.url() });
      await until(`the service worker to be ${wanted}`, () =>
        updates.some((v) => v.runningStatus === wanted),
      );
    }
    this.#stopped = wanted === 'stopped';
    await session.detach();
  }
}
