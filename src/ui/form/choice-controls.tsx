import type { JSX } from 'preact';
import { checklistOptions, optionIndex } from '../../core/form/controls.ts';
import { isNull, isOmitted, itemsOf, OMITTED, toEntry } from '../../core/form/entry.ts';
import { parseJson } from '../../core/json/json.ts';
import { shorten } from '../../core/schema/describe.ts';
import type { Option } from '../../core/schema/shape.ts';
import { revealHidden } from '../../core/text/hidden-characters.ts';
import type { ControlProps } from './field-props.ts';
import { blankMeaning, valueClass } from './text-controls.tsx';

/** A string is bare, unless it could be taken for another type, for another string or for no value. */
function labelOf({ value, title }: Option): string {
  const isPlain =
    typeof value === 'string' &&
    /^\S+( \S+)*$/.test(value) &&
    value !== 'omitted' &&
    parseJson(value) === undefined;
  const text = shorten(isPlain ? value : JSON.stringify(value), 100);
  return revealHidden(title && title !== value ? `${shorten(title, 100)} (${text})` : text);
}

export function ChoiceControl({
  attributes,
  shape: { options },
  entry,
  required,
  onChange,
}: ControlProps): JSX.Element {
  const chosen = optionIndex(options, entry);
  const isFixed = required && chosen === 0 && options.length === 1;
  return (
    <select
      {...attributes}
      class={isFixed ? 'field-value fixed' : valueClass(entry)}
      onChange={({ currentTarget: { selectedIndex } }) => {
        const option = options[isFixed ? selectedIndex : selectedIndex - 1];
        onChange(option ? toEntry(option.value) : OMITTED);
      }}
    >
      {!isFixed && (
        <option value="" selected={chosen < 0}>
          {blankMeaning(isNull(entry) && chosen < 0 ? entry : OMITTED)}
        </option>
      )}
      {options.map((option, index) => (
        <option selected={index === chosen}>{labelOf(option)}</option>
      ))}
    </select>
  );
}

export function Checklist({ shape, entry, required, onChange }: ControlProps): JSX.Element {
  const options = checklistOptions(shape);
  const items = itemsOf(entry).filter((item) => !isOmitted(item));
  const checked = items.map((item) => optionIndex(options, item));
  const toggle = (index: number, { value }: Option): void => {
    const next = checked.includes(index)
      ? items.toSpliced(checked.indexOf(index), 1)
      : items.toSpliced(checked.findLastIndex((other) => other < index) + 1, 0, toEntry(value));
    onChange(next.length === 0 && !required ? OMITTED : { kind: 'array', items: next });
  };
  return (
    <div class="field-checklist">
      {options.map((option, index) => (
        <label>
          <input type="checkbox" checked={checked.includes(index)} onChange={() => toggle(index, option)} />
          {labelOf(option)}
        </label>
      ))}
    </div>
  );
}
