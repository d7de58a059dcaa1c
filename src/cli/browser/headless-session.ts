import type { BrowserContext, Page } from 'playwright';
import { UserError } from '../user-error.ts';
import { launchAutomatedBrowser, UNATTENDED_ARGS } from './automated-browser.ts';
import { loadExtension } from './extension.ts';
import { causeOf, connectTab, type HeadlessTab } from './headless-tab.ts';

const HEADLESS_PAGE = 'src/headless/index.html';

export interface BrowserOptions {
  storageState?: string;
  browserArg?: string[];
}

/** A browser with the extension, and its first tab. `close` ends the browser. */
export interface HeadlessSession extends HeadlessTab {
  /** One more tab, with the same login and a timeline of its own. */
  newTab(): Promise<HeadlessTab>;
}

async function restoreState(context: BrowserContext, file: string): Promise<void> {
  await context.setStorageState(file).catch((error: Error) => {
    throw new UserError(`Could not use the storage state ${file}: ${causeOf(error)}`);
  });
}

async function openTab(host: Page): Promise<HeadlessTab> {
  const [page, id] = await Promise.all([
    // A page in another tab may open a pop-up meanwhile.
    host
      .context()
      .waitForEvent('page', async (opened) => opened.url() === 'about:blank' && !(await opened.opener())),
    host.evaluate(() => webmcpHeadless.openTab()),
  ]);
  return connectTab(host, id, page);
}

async function connect(context: BrowserContext, extensionId: string): Promise<HeadlessSession> {
  const host = context.pages()[0] ?? (await context.newPage());
  await host.goto(`chrome-extension://${extensionId}/${HEADLESS_PAGE}`);
  let opening: Promise<unknown> = Promise.resolve();
  return {
    ...(await openTab(host)),
    // One at a time, since only their order ties Playwright's pages to the extension's tabs.
    newTab() {
      const tab = opening.then(() => openTab(host));
      opening = tab.catch(() => {});
      return tab;
    },
    close: () => context.close(),
  };
}

/** Starts a headless browser with a fresh profile. */
export async function startHeadlessSession({
  storageState,
  browserArg = [],
}: BrowserOptions): Promise<HeadlessSession> {
  const { context, cdp } = await launchAutomatedBrowser({ args: [...UNATTENDED_ARGS, ...browserArg] });
  try {
    if (storageState) await restoreState(context, storageState);
    return await connect(context, await loadExtension(cdp));
  } catch (error) {
    await context.close();
    throw error;
  }
}
