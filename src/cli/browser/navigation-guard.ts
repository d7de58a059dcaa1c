import type { CDPSession } from 'playwright';

/**
 * Stops any tab or pop-up from loading an address that `mayOpen` refuses, before the request leaves, and at each
 * redirect too. A page's frames are its own affair.
 */
export async function guardNavigations(
  browser: CDPSession,
  mayOpen: (url: string) => boolean,
): Promise<void> {
  /** A tab's top frame has the id of its target. A frame that shares its parent's process has no target. */
  const isTopFrame = async (frameId: string): Promise<boolean> =>
    (await browser.send('Target.getTargets')).targetInfos.some(
      ({ targetId, type }) => targetId === frameId && type !== 'iframe',
    );

  async function decide(requestId: string, url: string, frameId: string): Promise<unknown> {
    const isOwn = url.startsWith('chrome-extension://');
    if (isOwn || !(await isTopFrame(frameId)) || mayOpen(url))
      return browser.send('Fetch.continueRequest', { requestId });
    // Unlike any other error, this one leaves the tab on the page that it was on.
    return browser.send('Fetch.failRequest', { requestId, errorReason: 'Aborted' });
  }

  browser.on('Fetch.requestPaused', ({ requestId, request, frameId }) => {
    // The request is gone if its tab or the browser closed meanwhile.
    decide(requestId, request.url, frameId).catch(() => {});
  });
  await browser.send('Fetch.enable', { patterns: [{ resourceType: 'Document' }] });
}
