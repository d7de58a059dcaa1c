import type { Signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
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

  // The focus must not be left in the half that was just hidden.
  const hasMounted = useRef(false);
  useLayoutEffect(() => {
    const target = root.current?.querySelector<HTMLElement>(showsList ? '[role="listbox"]' : '.split-detail');
    if (hasMounted.current && isNarrow.peek() && document.hasFocus()) target?.focus({ preventScroll: true });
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
