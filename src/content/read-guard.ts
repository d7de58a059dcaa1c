/** A page that is really leaving is frozen or gone well within this time. */
const LEAVING_MS = 2000;

interface IdleDetection {
  IdleDetector?: new () => { start(options: { signal: AbortSignal }): Promise<void> };
}

/**
 * Chromium never caches a page that has touched either of these services, and settles each call only once it
 * has taken note. Neither prompts or yields anything: the first is dropped unused, the second names no provider.
 */
async function leaveBackForwardCache(page: Window & IdleDetection): Promise<void> {
  const unused = new AbortController();
  const request =
    page.IdleDetector && page.document.featurePolicy?.allowsFeature('idle-detection')
      ? new page.IdleDetector().start(unused)
      : page.navigator.credentials.get({ federated: { providers: [] }, mediation: 'silent' } as object);
  await request.catch(() => {});
  unused.abort();
}

/**
 * The whole browser dies if `getTools()` would list a tool of the top frame just after the page has entered the
 * back/forward cache. No event comes early enough to rule that out, so before the first read the page is made
 * ineligible. Reads also pause while it leaves, for a navigation that got there first.
 *
 * Gives a function to call before each read, whose promise, if any, must be awaited.
 */
export function createReadGuard(root: Window, signal: AbortSignal): () => Promise<unknown> | undefined {
  // A frame of another origin is never shown the top frame's tools.
  if (root !== top) return () => undefined;
  let optOut: Promise<void> | undefined;
  let isOptedOut = false;
  let leaving: PromiseWithResolvers<void> | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function stay(): void {
    leaving?.resolve();
    leaving = undefined;
  }

  function onLeaving({ isTrusted }: Event): void {
    if (!isTrusted) return;
    leaving ??= Promise.withResolvers();
    clearTimeout(timer);
    timer = setTimeout(stay, LEAVING_MS);
  }

  async function start(): Promise<void> {
    await leaveBackForwardCache(root);
    isOptedOut = true;
  }

  for (const type of ['pageswap', 'pagehide']) addEventListener(type, onLeaving, { signal });
  addEventListener('pageshow', ({ isTrusted }) => isTrusted && stay(), { signal });

  return () => {
    if (leaving || isOptedOut) return leaving?.promise;
    optOut ??= start();
    return optOut;
  };
}
