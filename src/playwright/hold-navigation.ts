import type { Frame } from '@playwright/test';

/** A tool that has sent its page elsewhere may never answer. */
const HOLD_MS = 2000;

/**
 * Runs `work` while a navigation of the frame waits at its request. Once the next page has answered, the browser
 * drops whatever the last one still had to tell Playwright. `page.route` would also answer CORS preflights itself.
 */
export async function holdingNavigation<Value>(frame: Frame, work: () => Promise<Value>): Promise<Value> {
  const page = frame.page();
  // Only a frame in a process of its own has a session of its own.
  const session = await page
    .context()
    .newCDPSession(frame)
    .catch(() => page.context().newCDPSession(page));
  const { targetInfo } = await session.send('Target.getTargetInfo');
  const release = (): Promise<unknown> => session.send('Fetch.disable').catch(() => {});
  session.on('Fetch.requestPaused', ({ frameId, requestId }) => {
    // Playwright does not tell a subframe's id, so for one of those any document waits.
    if (frameId === targetInfo.targetId || frame.parentFrame()) setTimeout(release, HOLD_MS).unref();
    else void session.send('Fetch.continueRequest', { requestId }).catch(() => {});
  });
  try {
    await session.send('Fetch.enable', { patterns: [{ resourceType: 'Document' }] });
    return await work();
  } finally {
    // Detaching asks the page, which does not answer while it navigates.
    void release().then(() => session.detach().catch(() => {}));
  }
}
