import type { Signal } from '@preact/signals';
import { ChevronDown, ChevronRight } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';

/** A row's place in the transcript, of which one row at a time is expanded. */
export interface RowPlace {
  index: number;
  expanded: Signal<number | undefined>;
}

interface ExpandableProps extends RowPlace {
  summary: ComponentChildren;
  children(): ComponentChildren;
}

export function Expandable({ index, expanded, summary, children }: ExpandableProps): JSX.Element {
  const isOpen = expanded.value === index;
  const Chevron = isOpen ? ChevronDown : ChevronRight;
  return (
    <>
      <button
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
