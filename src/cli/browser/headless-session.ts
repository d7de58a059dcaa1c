import type { BrowserContext, Page } from 'playwright';
import { UserError } from '../user-error.ts';
import { launchAutomatedBrowser, UNATTENDED_ARGS } from './automated-browser.ts';
import { loadExtension } from './extension.ts';
import { causeOf, connectTab, type HeadlessTab } from './headless-tab.ts';
import { guardNavigations } from './navigation-guard.ts';

const HEADLESS_PAGE = 'src/headless/index.html';

export interface BrowserOptions {
  storageState?: string;
  browserArg?: string[];
  /** Shows the window, with the side panel. */
  headed?: boolean;
  /** Asked before any tab loads an address, whoever sent it there. */
  mayOpen?(url: string): boolean;
}

/** A browser with the extension, and its first tab. `close` ends the browser. */
export interface HeadlessSession extends HeadlessTab {
  /** One more tab, with the same login and a timeline of its own. */
  newTab(): Promise<HeadlessTab>;
  /** False once the browser, or the extension's page in it, has ended. */
  isAlive(): boolean;
  /** Closes the first tab alone. */
  closeTab(): Promise<void>;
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

async function connect(
  context: BrowserContext,
  extensionId: string,
  headed?: boolean,
): Promise<HeadlessSession> {
  const host = context.pages()[0] ?? (await context.newPage());
  await host.goto(`chrome-extension://${extensionId}/${HEADLESS_PAGE}`);
  let hasCrashed = false;
  host.on('crash', () => {
    hasCrashed = true;
  });
  const first = await openTab(host);
  if (headed) await host.evaluate(() => webmcpHeadless.showSidePanel());
  let opening: Promise<unknown> = Promise.resolve();
  return {
    ...first,
    isAlive: () => !hasCrashed && !host.isClosed(),
    closeTab: first.close,
    // One at a time, since only their order ties Playwright's pages to the extension's tabs.
    newTab() {
      const tab = opening.then(() => openTab(host));
      opening = tab.catch(() => {});
      return tab;
    },
    close: () => context.close(),
  };
}

/** Starts a browser with a fresh profile. */
export async function startHeadlessSession({
  storageState,
  browserArg = [],
  headed,
  mayOpen,
}: BrowserOptions): Promise<HeadlessSession> {
  const { context, cdp } = await launchAutomatedBrowser({
    headless: !headed,
    args: [...(headed ? [] : UNATTENDED_ARGS), ...browserArg],
  });
  try {
    if (storageState) await restoreState(context, storageState);
    if (mayOpen) await guardNavigations(cdp, mayOpen);
    return await connect(context, await loadExtension(cdp), headed);
  } catch (error) {
    await context.close();
    throw error;
  }
}
