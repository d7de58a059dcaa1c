import type { Page } from '@playwright/test';
import { onLastingChange } from './reuse.ts';

async function isAnythingStored(): Promise<boolean> {
  const resultOf = (request) =>
    new Promise((done) => request.addEventListener('success', () => done(request.result)));
  const counts = [localStorage.length, sessionStorage.length];
  for (const area of [chrome.storage.local, chrome.storage.session])
    counts.push((await area.getKeys()).length);
  for (const { name } of await indexedDB.databases()) {
    const database = await resultOf(indexedDB.open(name));
    for (const store of database.objectStoreNames)
      counts.push(await resultOf(database.transaction(store).objectStore(store).count()));
    database.close();
  }
  return counts.some(Boolean);
}

/** A side panel that serves one test after another. Each has a new tab, and so a new session in it. */
export class SharedSidePanel {
  #isChanged = false;

  constructor(readonly page: Page) {
    onLastingChange(page, () => {
      this.#isChanged = true;
    });
  }

  isReusable(): boolean {
    return !this.#isChanged && !this.page.isClosed();
  }

  hasStored(): Promise<boolean> {
    return this.page.evaluate(isAnythingStored);
  }

  async reload(): Promise<void> {
    await this.page.evaluate(() => sessionStorage.clear());
    await this.page.reload();
    await this.page.getByRole('tablist').waitFor();
  }

  /** Resolves once the panel has heard of the switch, so that a test never reads the idle tab's view. */
  async switchTo(tab: Page): Promise<void> {
    await tab.bringToFront();
    // The browser sends this answer after the event.
    await this.page.evaluate(() => chrome.tabs.query({ active: true }));
  }
}
