import type { BrowserContext, Page } from 'playwright';
import type { CheckAnswer, CheckRequest } from '../../protocol/headless.ts';
import { launchAutomatedBrowser } from '../browser/automated-browser.ts';
import { loadExtension } from '../browser/extension.ts';
import { UserError } from '../user-error.ts';
import type { CheckOptions } from './options.ts';

const CHECK_PAGE = 'src/headless/index.html';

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

/** Opens the page in a headless browser with a fresh profile, and has the extension check it. */
export async function checkInBrowser(
  url: string,
  request: CheckRequest,
  options: CheckOptions,
): Promise<CheckAnswer> {
  const { context, cdp } = await launchAutomatedBrowser({ args: options.browserArg });
  try {
    if (options.storageState) await restoreState(context, options.storageState);
    const extensionId = await loadExtension(cdp);
    const host = context.pages()[0] ?? (await context.newPage());
    await host.goto(`chrome-extension://${extensionId}/${CHECK_PAGE}`);
    const [page] = await Promise.all([
      context.waitForEvent('page'),
      host.evaluate(() => webmcpCheck.openTab()),
    ]);
    await visit(page, url, options.timeout);
    return JSON.parse(await host.evaluate((text) => webmcpCheck.run(text), JSON.stringify(request)));
  } finally {
    await context.close();
  }
}
