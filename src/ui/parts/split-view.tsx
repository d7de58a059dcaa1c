import type { Signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { isFocusLost, useKeptFocus } from './keep-focus.ts';
import { isNarrow } from './layout.ts';

interface SplitViewProps {
  list: ComponentChildren;
  detail: ComponentChildren;
  /** In a narrow panel, whether the detail is shown in place of the list. */
  isOpen: Signal<boolean>;
  class?: string;
}

/** A list beside its detail, or one at a time where there is no room for both. */
export function SplitView({ list, detail, isOpen, class: className = '' }: SplitViewProps): JSX.Element {
  const root = useRef<HTMLDivElement>(null);
  const showsList = !isNarrow.value || !isOpen.value;
  const showsDetail = !isNarrow.value || isOpen.value;

  useKeptFocus(root);

  // The focus must not be left in the half that was just hidden, nor in the view that led here.
  const hasMounted = useRef(false);
  useLayoutEffect(() => {
    const focus = (selector: string): void =>
      root.current?.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true });
    if (!hasMounted.current) {
      if (isOpen.peek() && isFocusLost()) focus('.split-detail');
    } else if (isNarrow.peek() && document.hasFocus()) {
      focus(showsList ? '[role="listbox"]' : '.split-detail');
    }
    hasMounted.current = true;
  }, [showsList]);

  return (
    <div ref={root} class={`split ${isNarrow.value ? 'narrow' : 'wide'} ${className}`}>
      <div class="split-list" hidden={!showsList}>
        {list}
      </div>
      {showsDetail && (
        <div class="split-detail" tabIndex={-1}>
          {detail}
        </div>
      )}
    </div>
  );
}
