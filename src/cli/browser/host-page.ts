import type { BrowserContext, CDPSession } from 'playwright';
import type { HeadlessPage } from '../../protocol/headless.ts';

const HEADLESS_PAGE = 'src/headless/index.html';

/** The extension's page that holds a session for each inspected tab. */
export interface HostPage {
  ask<Method extends keyof HeadlessPage>(
    method: Method,
    ...args: Parameters<HeadlessPage[Method]>
  ): Promise<Awaited<ReturnType<HeadlessPage[Method]>>>;
  isAlive(): boolean;
}

/** Opens it in a tab behind the browser's first. */
export async function openHostPage(
  context: BrowserContext,
  browser: CDPSession,
  extensionId: string,
): Promise<HostPage> {
  const url = `chrome-extension://${extensionId}/${HEADLESS_PAGE}`;
  const [page] = await Promise.all([
    context.waitForEvent('page', (opened) => opened.url() === url),
    browser.send('Target.createTarget', { url, background: true }),
  ]);
  let hasCrashed = false;
  page.on('crash', () => {
    hasCrashed = true;
  });
  const [cdp] = await Promise.all([context.newCDPSession(page), page.waitForLoadState()]);
  return {
    isAlive: () => !hasCrashed && !page.isClosed(),
    // Playwright's own `evaluate` would take longer than most requests do.
    async ask(method, ...args) {
      const { result, exceptionDetails } = await cdp.send('Runtime.evaluate', {
        expression: `webmcpHeadless.${method}(...${JSON.stringify(args)})`,
        awaitPromise: true,
        returnByValue: true,
        userGesture: true,
      });
      if (exceptionDetails) throw new Error(result.description ?? exceptionDetails.text);
      return result.value;
    },
  };
}
