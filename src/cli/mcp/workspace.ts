import { reportedAddress } from '../../core/check/report.ts';
import type { Allowance } from '../../core/model/allow-list.ts';
import type { Secrets } from '../../core/suites/fill.ts';
import { readPageUrl } from '../../core/text/page-url.ts';
import type { PageStatus } from '../../protocol/headless.ts';
import type { HeadlessSession } from '../browser/headless-session.ts';
import type { HeadlessTab } from '../browser/headless-tab.ts';
import type { McpOptions } from '../page-options.ts';
import { inline } from '../text/log-text.ts';
import { UserError } from '../user-error.ts';
import { scopeOf } from './scope.ts';

export interface OpenPage {
  tab: HeadlessTab;
  allowed: Allowance[];
}

/** The server's one browser and one tab. Both start when first needed, and again if they are lost. */
export interface Workspace {
  readonly secrets: Secrets;
  readonly options: McpOptions;
  /** Without an address, loads the current one again. */
  open(address?: string): Promise<OpenPage & { url: string; status: PageStatus }>;
  page(): Promise<OpenPage>;
  /** Gives up a tab that has stopped answering. */
  abandonTab(): void;
  /** Why the page in use can no longer be reached, if so. */
  loss(): string | undefined;
  /** What happened on the way that the model should know of. Each is told once. */
  takeNotes(): string[];
  close(): Promise<void>;
}

function describeRefusal(url: string): string {
  const remedy = /^https?:/.test(url)
    ? ` Ask the person to add --origin ${new URL(url).origin} to this server's command.`
    : '';
  return inline(
    `${reportedAddress(url)} was not opened: pages open only on localhost and on origins named at start.${remedy}`,
  );
}

export function createWorkspace(start: string | undefined, options: McpOptions, secrets: Secrets): Workspace {
  const scope = scopeOf(start, options.origin ?? [], options.allow ?? []);
  const notes = new Set<string>();
  let starting: Promise<HeadlessSession> | undefined;
  let browser: HeadlessSession | undefined;
  let tab: HeadlessTab | undefined;
  let isFrozen = false;
  /** Where the tab was when a page last opened. Missing while it has none. */
  let arrival: string | undefined;
  let lastAsked = start;

  function mayOpen(url: string): boolean {
    const isInScope = scope.mayOpen(url);
    if (!isInScope) notes.add(describeRefusal(url));
    return isInScope;
  }

  function loss(): string | undefined {
    if (browser?.isAlive() === false) return 'The browser ended';
    const ofTab = isFrozen ? 'stopped answering' : tab?.loss();
    return ofTab && `The page ${ofTab}`;
  }

  async function startBrowser(): Promise<HeadlessTab> {
    const { startHeadlessSession } = await import('../browser/headless-session.ts');
    starting = startHeadlessSession({ ...options, mayOpen });
    browser = await starting;
    return { ...browser, close: browser.closeTab };
  }

  async function liveTab(): Promise<HeadlessTab> {
    const lost = loss();
    if (tab && !lost) return tab;
    if (lost) notes.add(`${lost}, so the page was opened anew. No call was repeated.`);
    const [oldBrowser, oldTab] = [browser, tab];
    [tab, arrival, isFrozen] = [undefined, undefined, false];
    if (oldBrowser?.isAlive()) {
      // A new tab keeps the login. The old one goes first, or it might share its frozen process.
      await oldTab?.close();
      tab = await oldBrowser.newTab();
    } else {
      browser = undefined;
      await oldBrowser?.close();
      tab = await startBrowser();
    }
    return tab;
  }

  function resolve(address: string | undefined): string {
    const current = arrival && !loss() ? tab?.address() : undefined;
    const base = current && scope.mayOpen(current) ? current : lastAsked;
    if (address === undefined && base) return base;
    const isPath = address?.startsWith('/') && base && URL.canParse(address, base);
    const url = isPath ? new URL(address ?? '', base) : readPageUrl(address ?? '');
    if (!url) throw new UserError('Call open_page with the address of a page, such as localhost:3000.');
    if (!scope.mayOpen(url.href)) throw new UserError(describeRefusal(url.href));
    return url.href;
  }

  const open: Workspace['open'] = async (address) => {
    const url = resolve(address);
    const isUsed = browser !== undefined;
    const opened = await liveTab();
    lastAsked = url;
    // An agent opens a page again to see its edit, which a cached script would hide.
    if (isUsed) await opened.clearCache();
    const status = await opened.open(url, options);
    arrival = status.address;
    isFrozen = status.isFrozen;
    return { tab: opened, allowed: scope.allowedOn(arrival), url, status };
  };

  return {
    secrets,
    options,
    open,
    page: async () => (tab && arrival && !loss() ? { tab, allowed: scope.allowedOn(arrival) } : open()),
    abandonTab() {
      isFrozen = true;
    },
    loss,
    takeNotes() {
      const told = [...notes].slice(0, 3);
      notes.clear();
      return told;
    },
    close: async () => (await starting?.catch(() => undefined))?.close(),
  };
}
