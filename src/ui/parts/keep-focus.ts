import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';

/** Nothing in the panel has the focus, though the panel itself does. */
export function isFocusLost(): boolean {
  return document.hasFocus() && document.activeElement === document.body;
}

function lendFocus(element: HTMLElement): void {
  if (element.tabIndex < 0 && !element.hasAttribute('tabindex')) {
    element.tabIndex = -1;
    // Left in place, it would keep Tab from an area that scrolls.
    element.onblur = (): void => {
      if (document.activeElement !== element) element.removeAttribute('tabindex');
    };
  }
  element.focus({ preventScroll: true });
}

/**
 * When a focused control is removed, the nearest element that held it takes the focus. A
 * neighbouring button never does, because one more press of Enter could then run a tool.
 */
export function useKeptFocus(root: RefObject<HTMLElement | null>): void {
  useLayoutEffect(() => {
    const stop = new AbortController();
    let holders: HTMLElement[] = [];
    const observer = new MutationObserver(() => {
      const survivor = isFocusLost() && holders.find(({ isConnected }) => isConnected);
      if (survivor) lendFocus(survivor);
    });
    const follow = (event: Event): void => {
      holders = event.composedPath().filter((target) => target instanceof HTMLElement);
      observer.disconnect();
      for (const holder of holders.slice(1)) observer.observe(holder, { childList: true });
    };
    root.current?.addEventListener('focusin', follow, { signal: stop.signal });
    // A click on plain text gives up the focus on purpose.
    addEventListener('pointerdown', () => observer.disconnect(), { signal: stop.signal });
    return () => {
      stop.abort();
      observer.disconnect();
    };
  }, [root]);
}
