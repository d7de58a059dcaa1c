import { ArrowDown, ArrowUp, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { type FieldValue, isOmitted, OMITTED } from '../../core/form/entry.ts';
import { itemRows } from '../../core/form/rows.ts';
import { toPointer } from '../../core/json/json.ts';
import { itemModel, tupleLength } from '../../core/schema/children.ts';
import { Field } from './field.tsx';
import { FieldButton } from './field-button.tsx';
import type { RowsProps } from './field-props.ts';
import { useDraft } from './hooks.ts';
import { ADD_BUTTON, inRow } from './row-focus.ts';
import { Rows } from './rows.tsx';

/** A tuple's fixed positions, then the items that can be removed and moved. */
export function ListItems(props: RowsProps): JSX.Element {
  const { shape, entry, path, name, required, focus, onChange } = props;
  const { view, undoable } = useDraft();
  const fixed = tupleLength(shape);
  const items = itemRows(shape, entry);

  const setItems = (next: FieldValue[]): void => {
    const isErased = !required && next.length <= fixed && next.every(isOmitted);
    onChange(isErased ? OMITTED : { kind: 'array', items: next });
  };
  const remove = (index: number): void => {
    view.touch(toPointer(path), false);
    focus(inRow(index, '> .field-row .remove'), ADD_BUTTON, inRow(index - 1, '> .field-row .remove'));
    undoable(() => setItems(items.toSpliced(index, 1)));
  };
  const mover = (index: number, direction: 'up' | 'down'): JSX.Element => {
    const target = direction === 'up' ? index - 1 : index + 1;
    const move = (): void => {
      focus(inRow(target, `> .field-row .${direction}`));
      setItems(items.toSpliced(index, 1).toSpliced(target, 0, items[index] ?? OMITTED));
    };
    const label = `Move ${name}[${index}] ${direction}`;
    return (
      <FieldButton
        label={label}
        action={direction}
        disabled={target < fixed || target >= items.length}
        onClick={move}
      >
        {direction === 'up' ? <ArrowUp /> : <ArrowDown />}
      </FieldButton>
    );
  };
  const actionsFor = (index: number): JSX.Element => (
    <>
      {items.length - fixed > 1 && mover(index, 'up')}
      {items.length - fixed > 1 && mover(index, 'down')}
      <FieldButton label={`Remove ${name}[${index}]`} action="remove" onClick={() => remove(index)}>
        <X />
      </FieldButton>
    </>
  );
  const row = (index: number): JSX.Element => (
    <Field
      key={index}
      model={itemModel(shape, index)}
      entry={items[index] ?? OMITTED}
      path={[...path, index]}
      name={`${name}[${index}]`}
      required={index >= fixed || required}
      label={<span class="field-index">{index}</span>}
      actions={index < fixed ? undefined : actionsFor(index)}
      onChange={(next) => setItems(items.with(index, next))}
    />
  );
  return <Rows {...props} count={items.length} row={row} />;
}
