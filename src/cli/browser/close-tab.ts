import type { Page } from 'playwright';

/** Longer than Chromium waits for a page's unload handlers. */
const ASK_AGAIN_MS = 1000;

async function askToClose(page: Page): Promise<void> {
  const session = await page.context().newCDPSession(page);
  const { targetInfo } = await session.send('Target.getTargetInfo');
  await session.send('Target.closeTarget', { targetId: targetInfo.targetId });
}

/** Chromium drops a request to close a tab whose next document is committing (crbug.com/536385539), and Playwright asks once. */
export async function closeTab(page: Page): Promise<void> {
  // A request fails if the tab has gone meanwhile.
  const timer = setInterval(() => askToClose(page).catch(() => {}), ASK_AGAIN_MS);
  await page.close().finally(() => clearInterval(timer));
}
