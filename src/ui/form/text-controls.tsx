import type { JSX } from 'preact';
import { type FieldValue, isBlank, isNull, isOmitted, OMITTED, toEntry } from '../../core/form/entry.ts';
import { writeEntry } from '../../core/form/read-entry.ts';
import { formatOf } from '../../core/schema/formats.ts';
import type { ControlProps } from './field-props.ts';
import { FormatPicker } from './format-picker.tsx';

/** The placeholder of a blank box: whether it sends null, an empty string or nothing. */
export function blankMeaning(entry: FieldValue): string {
  if (isOmitted(entry)) return 'omitted';
  return isNull(entry) ? 'null' : 'empty string';
}

export function valueClass(entry: FieldValue): string {
  return isOmitted(entry) ? 'field-value omitted' : 'field-value';
}

interface BoxProps extends Pick<ControlProps, 'attributes' | 'entry'> {
  text: string;
  onText(text: string): void;
}

/** A textarea, because an input drops the line breaks of pasted text. */
function TextBox({ attributes, entry, text, onText }: BoxProps): JSX.Element {
  return (
    <textarea
      {...attributes}
      class={valueClass(entry)}
      rows={1}
      spellcheck={false}
      placeholder={isBlank(entry) || isNull(entry) ? blankMeaning(entry) : undefined}
      value={text}
      onInput={(event) => onText(event.currentTarget.value)}
    />
  );
}

export function TextControl({
  attributes,
  shape,
  entry,
  name,
  required,
  onChange,
}: ControlProps): JSX.Element {
  const text = entry.kind === 'string' ? entry.text : '';
  const setText = (next: string): void => onChange(next === '' && !required ? OMITTED : toEntry(next));
  const format = formatOf(shape);
  return (
    <>
      <TextBox attributes={attributes} entry={entry} text={text} onText={setText} />
      {format?.picker && (
        <FormatPicker type={format.picker} zoned={format.zoned} name={name} text={text} onPick={setText} />
      )}
    </>
  );
}

/** Not `type="number"`, which hides what it cannot parse and changes with the scroll wheel. */
export function NumberControl({ attributes, entry, onChange }: ControlProps): JSX.Element {
  return (
    <input
      {...attributes}
      class={valueClass(entry)}
      inputMode="decimal"
      autocomplete="off"
      placeholder={entry.kind === 'number' ? undefined : blankMeaning(entry)}
      value={entry.kind === 'number' ? entry.text : ''}
      onInput={({ currentTarget: { value: text } }) =>
        onChange(text === '' ? OMITTED : { kind: 'number', text })
      }
    />
  );
}

export function JsonControl({ attributes, entry, onChange }: ControlProps): JSX.Element {
  return (
    <TextBox
      attributes={attributes}
      entry={entry}
      text={entry.kind === 'json' ? entry.text : writeEntry(entry)}
      onText={(text) => onChange(text === '' ? OMITTED : { kind: 'json', text })}
    />
  );
}
