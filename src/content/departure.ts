/** Nothing tells a document that its navigation was called off, so it is taken to be after this long. */
const PATIENCE = 5000;

export interface Departure {
  /** Undefined unless the document may be about to go; then it resolves if it stays or comes back. */
  readonly pending: Promise<void> | undefined;
  /** A navigation in this tab has ended without leaving the page. */
  calledOff(): void;
}

/**
 * The whole browser crashes if `getTools()` reaches it from a page that has just entered the
 * back/forward cache. `pagehide` is too late to prevent that, so reads wait
 * from the start of a navigation.
 */
export function watchDeparture(signal: AbortSignal): Departure {
  let wait: PromiseWithResolvers<void> | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let isCertain = false;

  function stay(): void {
    clearTimeout(timer);
    isCertain = false;
    wait?.resolve();
    wait = undefined;
  }

  function onLeaving({ type, isTrusted }: Event): void {
    if (!isTrusted) return;
    wait ??= Promise.withResolvers();
    clearTimeout(timer);
    isCertain ||= type === 'pagehide';
    if (!isCertain) timer = setTimeout(stay, PATIENCE);
  }

  for (const type of ['beforeunload', 'pageswap', 'pagehide']) addEventListener(type, onLeaving, { signal });
  addEventListener('pageshow', ({ persisted, isTrusted }) => isTrusted && persisted && stay(), { signal });

  return {
    get pending() {
      return wait?.promise;
    },
    calledOff() {
      if (!isCertain) stay();
    },
  };
}
