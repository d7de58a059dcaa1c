import type { Leaving } from '../../webmcp/leaving.ts';

/** To be called before each read. The promise, if there is one, must be awaited, and the guard asked again. */
export type ReadGuard = () => Promise<unknown> | undefined;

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
 */
export function createReadGuard(root: Window, leaving: Leaving): ReadGuard {
  // A frame of another origin is never shown the top frame's tools.
  if (root !== top) return () => undefined;
  let optOut: Promise<void> | undefined;
  let isOptedOut = false;

  return () => {
    if (leaving.swap || isOptedOut) return leaving.swap;
    optOut ??= leaveBackForwardCache(root).then(() => {
      isOptedOut = true;
    });
    return optOut;
  };
}
