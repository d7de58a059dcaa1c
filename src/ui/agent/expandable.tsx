import type { Signal } from '@preact/signals';
import { ChevronDown, ChevronRight } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** A row's index in the transcript, and which row is expanded. Only one is at a time. */
export interface RowPosition {
  index: number;
  expanded: Signal<number | undefined>;
}

interface ExpandableProps extends RowPosition {
  summary: ComponentChildren;
  children(): ComponentChildren;
}

export function Expandable({ index, expanded, summary, children }: ExpandableProps): JSX.Element {
  const isOpen = expanded.value === index;
  const Chevron = isOpen ? ChevronDown : ChevronRight;
  const button = useRef<HTMLButtonElement>(null);
  // The last row would otherwise open out of sight.
  useLayoutEffect(() => {
    if (isOpen) button.current?.parentElement?.scrollIntoView({ block: 'nearest' });
  }, [isOpen]);
  return (
    <>
      <button
        ref={button}
        type="button"
        class="quiet expander"
        aria-expanded={isOpen}
        onClick={() => {
          expanded.value = isOpen ? undefined : index;
        }}
      >
        <Chevron aria-hidden />
        {summary}
      </button>
      {isOpen && <div class="expanded">{children()}</div>}
    </>
  );
}
