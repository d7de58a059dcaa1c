/**
 * Takes the top page to a URL of its own origin as a person would, so that a single-page app keeps its state: by the
 * page's own link, or else, if `clientSide`, through the history. False if the URL has to be loaded instead. It never
 * settles if the link loads another document, or does nothing.
 *
 * It is sent to the page as source text, so it can use nothing from outside itself.
 */
export async function travelTo(url: string, clientSide: boolean): Promise<boolean> {
  const LINK_WAIT_MS = 1000;
  const QUIET_MS = 100;
  const DRAWING_MS = 1000;
  /** With these, libraries make a link send a request that changes something. */
  const ACTIONS =
    '[download], [data-method], [data-turbo-method], [hx-post], [hx-put], [hx-patch], [hx-delete]';
  const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));
  const findLink = (): HTMLAnchorElement | undefined =>
    [...document.querySelectorAll('a')].find(
      (link) => link.href === url && ['', '_self', '_top'].includes(link.target) && !link.matches(ACTIONS),
    );

  if (new URL(url).origin !== location.origin) return false;
  // The last step's screen may still be on its way.
  const linkDeadline = performance.now() + LINK_WAIT_MS;
  while (location.href !== url && !findLink() && performance.now() < linkDeadline) await pause(50);
  if (location.href === url) return true;

  const link = findLink();
  const isFragment = url.includes('#') && url.split('#')[0] === location.href.split('#')[0];
  if (!link && !isFragment && !clientSide) return false;
  const moved = new Promise((resolve) =>
    navigation.addEventListener('currententrychange', resolve, { once: true }),
  );
  if (link) link.click();
  else if (isFragment) location.assign(url);
  else {
    history.pushState(null, '', url);
    dispatchEvent(new PopStateEvent('popstate'));
  }
  await moved;

  // A router changes the address first. Until it has drawn, the last screen's tools would answer.
  let isChanging = true;
  const observer = new MutationObserver(() => {
    isChanging = true;
  });
  observer.observe(document, { subtree: true, childList: true, characterData: true });
  for (const end = performance.now() + DRAWING_MS; isChanging && performance.now() < end;) {
    isChanging = false;
    await pause(QUIET_MS);
  }
  observer.disconnect();
  return true;
}
