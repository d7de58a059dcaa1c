import { X } from 'lucide-preact';
import type { JSX } from 'preact';
import { isNull, isOmitted, OMITTED, toEntry } from '../../core/form/entry.ts';
import { seedShape } from '../../core/form/seed.ts';
import type { Kind, Shape } from '../../core/schema/shape.ts';
import { FieldButton } from './field-button.tsx';
import type { FieldProps } from './field-props.ts';

const EMPTY: Partial<Record<Kind, string>> = { string: '""', array: '[]', object: '{}' };

/** Buttons for the values that cannot be typed: null, empty and omitted. */
export function PresenceButtons(props: FieldProps & { shape: Shape }): JSX.Element {
  const { model, shape, entry, name, required, actions, onChange } = props;
  const empty = EMPTY[shape.kind];
  const sendEmpty = (): void => onChange(shape.kind === 'array' ? toEntry([]) : seedShape(shape));
  const toggleNull = (): void =>
    onChange(
      isNull(entry)
        ? (entry.beforeNull ?? (required ? seedShape(shape) : OMITTED))
        : { ...toEntry(null), beforeNull: entry },
    );
  // A select has "omitted" among its options.
  const canOmit = !isOmitted(entry) && !actions && (shape.kind !== 'choice' || entry.kind === 'json');
  return (
    <span class="field-actions">
      {model.nullable && (
        <FieldButton label={`Send null for ${name}`} pressed={isNull(entry)} onClick={toggleNull}>
          <span class="field-chip">null</span>
        </FieldButton>
      )}
      {canOmit ? (
        <FieldButton label={`Omit ${name}`} action={required ? 'rare' : ''} onClick={() => onChange(OMITTED)}>
          <X />
        </FieldButton>
      ) : (
        isOmitted(entry) &&
        empty && (
          <FieldButton label={`Send empty ${name}`} onClick={sendEmpty}>
            <span class="field-chip">{empty}</span>
          </FieldButton>
        )
      )}
      {actions}
    </span>
  );
}
