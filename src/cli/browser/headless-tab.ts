import type { Page, Response } from 'playwright';
import type { PageOutline } from '../../core/check/outline.ts';
import { LIMITS } from '../../core/model/limits.ts';
import type { HeadlessApi, PageStatus } from '../../protocol/headless.ts';
import { UserError } from '../user-error.ts';
import { closeTab } from './close-tab.ts';
import type { HostPage } from './host-page.ts';
import { readOutline } from './page-outline.ts';
import { watchForQuiet } from './quiet.ts';

/** In seconds, as on the command line. */
export interface LoadOptions {
  wait: number;
  timeout: number;
}

/** One inspected tab, for as many requests as a command has. */
export interface HeadlessTab extends Omit<HeadlessApi, 'arrive'> {
  /** Loads a page and waits for its tools. Throws a `LoadError` if there is no page to inspect. */
  open(url: string, options: LoadOptions): Promise<PageStatus>;
  /** As `open`, by a click on the current page's link to `url`. For a route that only the client knows. */
  follow(url: string, options: LoadOptions): Promise<PageStatus>;
  /** Makes the next load fetch every file again. */
  clearCache(): Promise<void>;
  outline(): Promise<PageOutline | undefined>;
  address(): string;
  /** Why the tab can no longer be used, if so. */
  loss(): 'crashed' | 'was closed' | undefined;
  close(): Promise<void>;
}

export class LoadError extends UserError {
  /** The HTTP status, or `download` for an address that is a file to save. */
  readonly answer?: number | 'download';

  constructor(message: string, answer?: LoadError['answer']) {
    super(message);
    this.answer = answer;
  }
}

/** Playwright's message, without the name of its method or its call log. */
export const causeOf = ({ message }: Error): string =>
  message.replace(/^\w+\.\w+: /, '').replace(/\s*Call log:[\s\S]*/, '');

function requireSuccess(response: Response | null): void {
  const status = response?.status() ?? 0;
  if (status >= 400) throw new LoadError(`The server answered with status ${status}.`, status);
}

async function load(page: Page, url: string, seconds: number): Promise<void> {
  // Going to a fragment would keep the document, with the tools of its last screen.
  if (url.includes('#') && url.split('#')[0] === page.url().split('#')[0]) await page.goto('about:blank');
  // One slow image can hold up the load event, and tools do not wait for it.
  const response = await page
    .goto(url, { waitUntil: 'domcontentloaded', timeout: seconds * 1000 })
    .catch((error: Error) => {
      const cause =
        error.name === 'TimeoutError'
          ? `it took more than ${seconds} s. Raise --timeout.`
          : causeOf(error).replace(/ at \S+$/, '');
      throw new LoadError(
        `The page did not load: ${cause}`,
        cause.startsWith('Download') ? 'download' : undefined,
      );
    });
  requireSuccess(response);
}

/** `host` has a session for the tab with this id. */
export async function connectTab(host: HostPage, tabId: number, page: Page): Promise<HeadlessTab> {
  const quiet = await watchForQuiet(page);
  let loss: ReturnType<HeadlessTab['loss']>;
  page.on('crash', () => {
    loss = 'crashed';
  });
  let lastDocument: Response | null = null;
  page.on('response', (response) => {
    if (response.request().isNavigationRequest() && response.frame() === page.mainFrame())
      lastDocument = response;
  });

  const remote =
    (method: keyof HeadlessApi) =>
    async <Answer>(request: object): Promise<Answer> =>
      JSON.parse(await host.ask('request', tabId, method, JSON.stringify(request)));

  /** The page gets `wait`, and more while it has no tool. Either ends early once the page has nothing left to do. */
  async function awaitTools({ wait }: LoadOptions): Promise<PageStatus> {
    const start = performance.now();
    await quiet.untilQuiet(wait * 1000);
    const limitMs = Math.max(0, LIMITS.toolsWait - (performance.now() - start));
    const arrived = new AbortController();
    const [status] = await Promise.all([
      remote('arrive')<PageStatus>({ limitMs }).finally(() => arrived.abort()),
      quiet.untilQuiet(limitMs, arrived.signal).then((isQuiet) => isQuiet && remote('stopWaiting')({})),
    ]);
    return { ...status, waitedMs: Math.round(performance.now() - start) };
  }

  return {
    async open(url, options) {
      quiet.reset();
      await load(page, url, options.timeout);
      return awaitTools(options);
    },
    async follow(url, options) {
      const before = page.url();
      await readOutline(page, url);
      const status = await awaitTools(options);
      requireSuccess(lastDocument);
      if (page.url() === before) throw new LoadError('The link to it led nowhere.', 404);
      return status;
    },
    async clearCache() {
      const session = await page.context().newCDPSession(page);
      await session.send('Network.clearBrowserCache');
      await session.detach();
    },
    outline: () => readOutline(page),
    address: () => page.url(),
    loss: () => loss ?? (page.isClosed() ? 'was closed' : undefined),
    stopWaiting: remote('stopWaiting'),
    forget: remote('forget'),
    exportTools: remote('exportTools'),
    list: remote('list'),
    recentCalls: remote('recentCalls'),
    inventory: remote('inventory'),
    call: remote('call'),
    probe: remote('probe'),
    audit: remote('audit'),
    runSuite: remote('runSuite'),
    close: () => closeTab(page),
  };
}
