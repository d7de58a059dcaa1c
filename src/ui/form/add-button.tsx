import { Plus } from 'lucide-preact';
import type { JSX } from 'preact';
import { canAddRow, rowSteps, withNewRow } from '../../core/form/rows.ts';
import type { RowsProps } from './field-props.ts';
import { FIRST_CONTROL, inRow } from './row-focus.ts';

export function AddButton({ shape, entry, name, focus, onChange }: RowsProps): JSX.Element | null {
  if (!canAddRow(shape, entry)) return null;
  const text = shape.kind === 'array' ? 'Add item' : 'Add key';
  const add = (): void => {
    const row = rowSteps(shape, entry).length;
    focus(inRow(row, FIRST_CONTROL), inRow(row, 'button'));
    onChange(withNewRow(shape, entry));
  };
  return (
    <button type="button" class="quiet field-add" aria-label={`${text} to ${name}`} onClick={add}>
      <Plus />
      {text}
    </button>
  );
}
