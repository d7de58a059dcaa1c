import { TOOLS_ANNOUNCEMENT } from '../protocol/port.ts';

/** The badge can wait. Waking the worker at once would compete with the panels for the processor. */
const FIRST_DELAY = 150;
const LATER_DELAY = 1000;

export interface Announcer {
  /** The count may have changed. It is taken a little later, once for all changes until then. */
  schedule(): void;
  /** What the badge should count now: nothing, once the document is going. */
  count(): number;
}

/** Tells the service worker and the panels when this document's count of tools changes. */
export function createAnnouncer(countTools: () => number, signal: AbortSignal): Announcer {
  /** Undefined until the first announcement. */
  let announced: number | undefined;
  let isDue = false;
  let isShown = true;
  /** A new number has been taken. Any frame's announcement has all counted, so the badge may show it already. */
  let isUnannounced = false;

  function count(): number {
    const current = isShown ? countTools() : 0;
    if (current === (announced ?? 0)) return current;
    isUnannounced = true;
    for (const type of ['pagehide', 'pageshow']) addEventListener(type, onPageTransition, { signal });
    return current;
  }

  function announce(): void {
    const current = count();
    if (!isUnannounced || !chrome.runtime.id) return;
    [announced, isUnannounced] = [current, false];
    chrome.runtime.sendMessage(TOOLS_ANNOUNCEMENT).catch(() => {});
  }

  function onPageTransition({ type, isTrusted }: Event): void {
    if (!isTrusted) return;
    isShown = type === 'pageshow';
    announce();
  }

  function onDue(): void {
    isDue = false;
    announce();
  }

  return {
    count,
    schedule() {
      if (!isDue) setTimeout(onDue, announced === undefined ? FIRST_DELAY : LATER_DELAY);
      isDue = true;
    },
  };
}
