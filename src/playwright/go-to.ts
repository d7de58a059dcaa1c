import { once } from 'node:events';
import type { Page } from '@playwright/test';
import { travelTo } from '../webmcp/travel.ts';

async function arrive(page: Page, url: string, clientSide: boolean | undefined): Promise<string | undefined> {
  // The last call may have begun a navigation, whose request must not be cut off.
  await page.waitForFunction(() => !globalThis.webmcpSuite?.isLeaving(), undefined, { timeout: 0 });
  await page.waitForLoadState('domcontentloaded');
  const source = `(${travelTo})(${JSON.stringify(url)}, ${clientSide === true})`;
  // A link that loads another document ends the script.
  const hasMoved = clientSide !== false && (await page.evaluate<boolean>(source).catch(() => true));
  if (!hasMoved) {
    // Going to a fragment would keep the document.
    if (url.includes('#') && url.split('#')[0] === page.url().split('#')[0]) await page.goto('about:blank');
    await page.goto(url, { waitUntil: 'domcontentloaded', timeout: 0 });
  }
  await page.waitForLoadState('domcontentloaded');
  return page.url().startsWith('chrome-error:') ? undefined : page.evaluate(() => webmcpSuite.origin());
}

/** As a driver's `goTo`. Playwright's own errors are dropped, since they quote the URL with its secrets. */
export function goTo(
  page: Page,
  url: string,
  clientSide: boolean | undefined,
  signal: AbortSignal,
): Promise<string | undefined> {
  const late = once(signal, 'abort').then(() => undefined);
  return Promise.race([arrive(page, url, clientSide).catch(() => undefined), late]);
}
