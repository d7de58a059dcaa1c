import type { BrowserContext, Page } from 'playwright';
import type { HeadlessApi, PageStatus } from '../../protocol/headless.ts';
import { UserError } from '../user-error.ts';
import { launchAutomatedBrowser } from './automated-browser.ts';
import { loadExtension } from './extension.ts';

const HEADLESS_PAGE = 'src/headless/index.html';

export interface BrowserOptions {
  storageState?: string;
  browserArg?: string[];
}

/** In seconds, as on the command line. */
export interface LoadOptions {
  wait: number;
  timeout: number;
}

/** One tab of a browser with the extension, for as many requests as a command has. */
export interface HeadlessSession extends Omit<HeadlessApi, 'arrive'> {
  open(url: string, options: LoadOptions): Promise<PageStatus>;
  close(): Promise<void>;
}

/** Playwright's message, without the name of its method or its call log. */
const causeOf = ({ message }: Error): string =>
  message.replace(/^\w+\.\w+: /, '').replace(/\s*Call log:[\s\S]*/, '');

async function restoreState(context: BrowserContext, file: string): Promise<void> {
  await context.setStorageState(file).catch((error: Error) => {
    throw new UserError(`Could not use the storage state ${file}: ${causeOf(error)}`);
  });
}

async function visit(page: Page, url: string, seconds: number): Promise<void> {
  // One slow image can hold up the load event, and tools do not wait for it.
  const response = await page
    .goto(url, { waitUntil: 'domcontentloaded', timeout: seconds * 1000 })
    .catch((error: Error) => {
      const cause =
        error.name === 'TimeoutError'
          ? `it took more than ${seconds} s. Raise --timeout.`
          : causeOf(error).replace(/ at \S+$/, '');
      throw new UserError(`The page did not load: ${cause}`);
    });
  if (response && response.status() >= 400)
    throw new UserError(`The server answered with status ${response.status()}.`);
}

async function connect(context: BrowserContext, extensionId: string): Promise<HeadlessSession> {
  const host = context.pages()[0] ?? (await context.newPage());
  await host.goto(`chrome-extension://${extensionId}/${HEADLESS_PAGE}`);
  const [page] = await Promise.all([
    context.waitForEvent('page'),
    host.evaluate(() => webmcpHeadless.openTab()),
  ]);

  const remote =
    (method: keyof HeadlessApi) =>
    async <Answer>(request: object): Promise<Answer> =>
      JSON.parse(
        await host.evaluate(([name, text]) => webmcpHeadless.request(name, text), [
          method,
          JSON.stringify(request),
        ] as const),
      );

  return {
    async open(url, { wait, timeout }) {
      await visit(page, url, timeout);
      return remote('arrive')({ waitMs: wait * 1000 });
    },
    list: remote('list'),
    call: remote('call'),
    probe: remote('probe'),
    audit: remote('audit'),
    runSuite: remote('runSuite'),
    close: () => context.close(),
  };
}

/** Starts a headless browser with a fresh profile. */
export async function startHeadlessSession({
  storageState,
  browserArg,
}: BrowserOptions): Promise<HeadlessSession> {
  const { context, cdp } = await launchAutomatedBrowser({ args: browserArg });
  try {
    if (storageState) await restoreState(context, storageState);
    return await connect(context, await loadExtension(cdp));
  } catch (error) {
    await context.close();
    throw error;
  }
}
