import { now } from '../core/util/clock.ts';

/** A page that is really being replaced is frozen or gone well within this time. */
const SWAP_MS = 2000;

export interface Leaving {
  /** When a navigation to another document began, if one is under way. The address bar's goes unseen. */
  readonly since: number | undefined;
  /** Set once the document is being replaced. It resolves if the document stays after all, or comes back. */
  readonly swap: Promise<void> | undefined;
  /** For a navigation that came to nothing without an event, as a download does. */
  stay(): void;
}

/** Follows this document on its way out. It uses no `beforeunload`, which would make each navigation wait for it. */
export function watchLeaving(signal?: AbortSignal): Leaving {
  let since: number | undefined;
  let swap: PromiseWithResolvers<void> | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function stay(): void {
    swap?.resolve();
    since = swap = undefined;
  }

  function onSwap({ isTrusted }: Event): void {
    if (!isTrusted) return;
    since ??= now();
    swap ??= Promise.withResolvers();
    clearTimeout(timer);
    timer = setTimeout(stay, SWAP_MS);
  }

  function onNavigate({ destination, downloadRequest }: NavigateEvent): void {
    if (!destination.sameDocument && downloadRequest === null) since = now();
  }

  navigation.addEventListener('navigate', onNavigate, { signal });
  for (const type of ['navigatesuccess', 'navigateerror'])
    navigation.addEventListener(type, () => swap || stay(), { signal });
  for (const type of ['pageswap', 'pagehide']) addEventListener(type, onSwap, { signal });
  addEventListener('pageshow', ({ isTrusted, persisted }) => isTrusted && persisted && stay(), { signal });

  return {
    get since() {
      return since;
    },
    get swap() {
      return swap?.promise;
    },
    stay,
  };
}
