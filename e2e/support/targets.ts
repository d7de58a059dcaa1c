import type { CDPSession, Page } from '@playwright/test';
import { until } from '../../src/cli/until.ts';

export async function targetIdOf(page: Page): Promise<string> {
  const session = await page.context().newCDPSession(page);
  const { targetInfo } = await session.send('Target.getTargetInfo');
  await session.detach();
  return targetInfo.targetId;
}

export async function windowIdOf(cdp: CDPSession, targetId: string): Promise<number> {
  return (await cdp.send('Browser.getWindowForTarget', { targetId })).windowId;
}

/** The protocol does not link a page to its tab, so the page is made its window's active tab. */
export async function activateTab(cdp: CDPSession, page: Page): Promise<string> {
  await page.bringToFront();
  const windowId = await windowIdOf(cdp, await targetIdOf(page));
  return until('the active tab', async () => {
    const { targetInfos } = await cdp.send('Target.getTargets', { filter: [{ type: 'tab' }] });
    for (const { targetId, embedderData } of targetInfos) {
      if (embedderData?.tabActive && (await windowIdOf(cdp, targetId)) === windowId) return targetId;
    }
  });
}
