import type { BrowserContext } from 'playwright';
import { UserError } from '../user-error.ts';
import { launchAutomatedBrowser, UNATTENDED_ARGS } from './automated-browser.ts';
import { loadExtension } from './extension.ts';
import { causeOf, connectTab, type HeadlessTab } from './headless-tab.ts';
import { type HostPage, openHostPage } from './host-page.ts';
import { guardNavigations } from './navigation-guard.ts';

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

async function openTab(context: BrowserContext, host: HostPage): Promise<HeadlessTab> {
  const [page, id] = await Promise.all([
    // A page in another tab may open a pop-up meanwhile.
    context.waitForEvent(
      'page',
      async (opened) => opened.url() === 'about:blank' && !(await opened.opener()),
    ),
    host.ask('openTab'),
  ]);
  return connectTab(host, id, page);
}

function sessionOf(context: BrowserContext, host: HostPage, first: HeadlessTab): HeadlessSession {
  let opening: Promise<unknown> = Promise.resolve();
  return {
    ...first,
    isAlive: host.isAlive,
    closeTab: first.close,
    // One at a time, since only their order ties Playwright's pages to the extension's tabs.
    newTab() {
      const tab = opening.then(() => openTab(context, host));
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
    const page = context.pages()[0] ?? (await context.newPage());
    const host = await openHostPage(context, cdp, await loadExtension(cdp));
    const first = await connectTab(host, await host.ask('adoptTab'), page);
    if (headed) await host.ask('showSidePanel');
    return sessionOf(context, host, first);
  } catch (error) {
    await context.close();
    throw error;
  }
}
