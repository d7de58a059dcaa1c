import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';

interface FoldProps {
  summary: ComponentChildren;
  open?: boolean;
  class?: string;
  /** A function, so that nothing is drawn while the fold is closed. */
  children(): ComponentChildren;
}

export function Fold({ summary, open = false, class: className = 'fold', children }: FoldProps): JSX.Element {
  const isOpen = useSignal(open);
  return (
    <details
      class={className}
      open={isOpen.value}
      onToggle={(event) => {
        isOpen.value = event.currentTarget.open;
      }}
    >
      <summary>{summary}</summary>
      {isOpen.value && children()}
    </details>
  );
}
