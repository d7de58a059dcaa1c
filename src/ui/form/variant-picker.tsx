import type { JSX } from 'preact';
import { isNull, isOmitted, OMITTED } from '../../core/form/entry.ts';
import { switchVariant, variantOf } from '../../core/form/variants.ts';
import { variantNames } from '../../core/schema/variant-names.ts';
import { revealHidden } from '../../core/text/hidden-characters.ts';
import type { FieldProps } from './field-props.ts';
import { blankMeaning } from './text-controls.tsx';

/** Where every variant is an object, none is on show until one is picked. */
export function awaitsPick({ model, entry }: Pick<FieldProps, 'model' | 'entry'>): boolean {
  const { variants } = model;
  return (
    variants.length > 1 &&
    variants.every(({ kind }) => kind === 'object') &&
    (isOmitted(entry) || isNull(entry))
  );
}

export function VariantPicker({ model, entry, name, required, onChange }: FieldProps): JSX.Element {
  const isPending = awaitsPick({ model, entry });
  return (
    <select
      class={isPending && isOmitted(entry) ? 'field-variant omitted' : 'field-variant'}
      aria-label={`Variant of ${name}`}
      value={isPending ? '' : variantOf(model, entry).index}
      onChange={({ currentTarget: { value } }) =>
        onChange(value === '' ? OMITTED : switchVariant(model, entry, Number(value), required))
      }
    >
      {isPending && <option value="">{blankMeaning(entry)}</option>}
      {variantNames(model).map((label, index) => (
        <option key={index} value={index}>
          {revealHidden(label)}
        </option>
      ))}
    </select>
  );
}
