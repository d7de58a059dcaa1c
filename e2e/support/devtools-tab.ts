import type { Frame, Page } from '@playwright/test';
import type { Extension } from './extension.ts';
import { onLastingChange, removeTestListeners } from './reuse.ts';

/** Runs none of our code, and keeps the panel's frame in the extension's process. */
const INERT_FILE = 'manifest.json';

/** A tab and its DevTools window, which is slow to start and so serves one test after another. */
export class DevtoolsTab {
  #panel: { frame: Frame; url: string; isLoaded: boolean } | undefined;
  #isChanged = false;

  constructor(
    readonly tab: Page,
    private readonly extension: Extension,
  ) {
    this.#watchForChanges(tab);
  }

  get pages(): Page[] {
    return this.#panel ? [this.tab, this.#panel.frame.page()] : [this.tab];
  }

  /** Loads our panel afresh, in a DevTools window that `open` starts the first time. */
  async openPanel(open: () => Promise<Frame>): Promise<Frame> {
    if (!this.#panel) {
      const frame = await open();
      this.#panel = { frame, url: frame.url(), isLoaded: true };
      this.#watchForChanges(frame.page());
    } else if (!this.#panel.isLoaded) {
      await this.#panel.frame.goto(this.#panel.url);
      this.#panel.isLoaded = true;
    }
    return this.#panel.frame;
  }

  /** False if the test closed either page, changed it for good, or went to another of DevTools' panels. */
  async isReusable(): Promise<boolean> {
    const frame = this.#panel?.frame;
    if (!frame || frame.isDetached() || this.#isChanged || this.tab.isClosed()) return false;
    return frame.page().locator(`iframe[src="${this.#panel?.url}"]`).isVisible();
  }

  /** Unloads our panel, and leaves the tab blank, with no history and no session storage for `origins`. */
  async reset(origins: string[]): Promise<void> {
    for (const page of this.pages) {
      removeTestListeners(page);
      await page.unrouteAll({ behavior: 'ignoreErrors' });
    }
    await Promise.all([this.#unloadPanel(), this.#blankTab(origins)]);
  }

  async #unloadPanel(): Promise<void> {
    if (!this.#panel?.isLoaded) return;
    this.#panel.isLoaded = false;
    await this.#panel.frame.goto(this.extension.url(INERT_FILE));
    await this.#panel.frame.evaluate(() => sessionStorage.clear());
  }

  async #blankTab(origins: string[]): Promise<void> {
    const { tab } = this;
    // Only a document of the same origin can clear a tab's session storage.
    const body = '<script>sessionStorage.clear(); name = ""</script>';
    await tab.route('**', (route) => route.fulfill({ contentType: 'text/html', body }));
    for (const origin of origins) await tab.goto(origin);
    await tab.unrouteAll({ behavior: 'ignoreErrors' });
    await tab.goto('about:blank');
    const session = await tab.context().newCDPSession(tab);
    await session.send('Page.resetNavigationHistory');
    await session.detach();
    await tab.bringToFront();
  }

  #watchForChanges(page: Page): void {
    onLastingChange(page, () => {
      this.#isChanged = true;
    });
  }
}
