import { ArrowDown, ArrowUp, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Entry, isOmitted, itemsOf, OMITTED } from '../../core/form/entry.ts';
import { seedEntry } from '../../core/form/seed.ts';
import { toPointer } from '../../core/json.ts';
import { itemLimit, itemModel, tupleLength } from '../../core/schema/children.ts';
import { Field } from './field.tsx';
import { FieldButton } from './field-button.tsx';
import type { ControlProps } from './field-props.ts';
import { useFocusAfterRender, useView } from './hooks.ts';
import { ADD_BUTTON, AddButton, inRow, PAGE_SIZE } from './rows.tsx';

/** A tuple's fixed positions, then the items that can be added, removed and moved. */
export function ListItems({ shape, entry, path, name, required, onChange }: ControlProps): JSX.Element {
  const { touch } = useView();
  const [container, focus] = useFocusAfterRender();
  const [shown, setShown] = useState(PAGE_SIZE);
  const fixed = tupleLength(shape);
  const held = itemsOf(entry);
  const items = Array.from({ length: Math.max(held.length, fixed) }, (_, index) => held[index] ?? OMITTED);

  const setItems = (next: Entry[]): void => {
    const isErased = !required && next.length <= fixed && next.every(isOmitted);
    onChange(isErased ? OMITTED : { kind: 'array', items: next });
  };
  const add = (): void => {
    focus(inRow(-1, ':is(.field-variant, .field-value, input)'), inRow(-1, 'button'));
    setShown(Math.max(shown, items.length + 1));
    setItems([...items, seedEntry(itemModel(shape, items.length))]);
  };
  const remove = (index: number): void => {
    touch(toPointer(path), false);
    focus(inRow(index, '> .field-row .remove'), ADD_BUTTON);
    setItems(items.toSpliced(index, 1));
  };
  const mover = (index: number, item: Entry, direction: 'up' | 'down'): JSX.Element => {
    const target = direction === 'up' ? index - 1 : index + 1;
    const move = (): void => {
      focus(inRow(target, `> .field-row .${direction}`));
      setItems(items.toSpliced(index, 1).toSpliced(target, 0, item));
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
  const actionsFor = (index: number, item: Entry): JSX.Element => (
    <>
      {items.length - fixed > 1 && mover(index, item, 'up')}
      {items.length - fixed > 1 && mover(index, item, 'down')}
      <FieldButton label={`Remove ${name}[${index}]`} action="remove" onClick={() => remove(index)}>
        <X />
      </FieldButton>
    </>
  );

  return (
    <div ref={container} class="field-children">
      {items.slice(0, shown).map((item, index) => (
        <Field
          key={index}
          model={itemModel(shape, index)}
          entry={item}
          path={[...path, index]}
          name={`${name}[${index}]`}
          required={index >= fixed || required}
          label={<span class="field-index">{index}</span>}
          actions={index < fixed ? undefined : actionsFor(index, item)}
          onChange={(next) => setItems(items.with(index, next))}
        />
      ))}
      {items.length > shown ? (
        <AddButton text="More items" context={`of ${name}`} onClick={() => setShown(shown + PAGE_SIZE)} />
      ) : (
        items.length < itemLimit(shape) && <AddButton text="Add item" context={`to ${name}`} onClick={add} />
      )}
    </div>
  );
}
