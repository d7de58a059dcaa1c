import { Plus } from 'lucide-preact';
import type { JSX } from 'preact';

/** Rows past this many wait behind a button: a pasted value can have thousands. */
export const PAGE_SIZE = 100;
export const ADD_BUTTON = ':scope > .field-add';

/** Selects within the row at an index, which counts from the end if negative. */
export function inRow(index: number, selector: string): string {
  const place = index < 0 ? `nth-last-of-type(${-index})` : `nth-of-type(${index + 1})`;
  return `:scope > .field:${place} ${selector}`;
}

interface Props {
  text: string;
  /** Completes the accessible name. */
  context: string;
  onClick(): void;
}

export function AddButton({ text, context, onClick }: Props): JSX.Element {
  return (
    <button type="button" class="quiet field-add" aria-label={`${text} ${context}`} onClick={onClick}>
      <Plus />
      {text}
    </button>
  );
}
