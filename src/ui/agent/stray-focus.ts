import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { isFocusLost } from '../parts/keep-focus.ts';

/** Takes the focus after a render that removed whatever had it, so the keyboard never loses its place. */
export function useStrayFocus<Target extends HTMLElement>(): RefObject<Target | null> {
  const target = useRef<Target>(null);
  useLayoutEffect(() => {
    // Text that is being selected leaves the focus on the body too.
    if (isFocusLost() && getSelection()?.type !== 'Range') target.current?.focus({ preventScroll: true });
  });
  return target;
}
