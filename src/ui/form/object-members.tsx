import { X } from 'lucide-preact';
import type { JSX } from 'preact';
import { type Member, membersOf, OMITTED } from '../../core/form/entry.ts';
import { editProperty } from '../../core/form/members.ts';
import { extraRows, propertyRows } from '../../core/form/rows.ts';
import { extraModel } from '../../core/schema/children.ts';
import type { Property } from '../../core/schema/properties.ts';
import { revealHidden } from '../../core/text/hidden-characters.ts';
import { Field } from './field.tsx';
import { FieldButton } from './field-button.tsx';
import type { RowsProps } from './field-props.ts';
import { useDraft } from './hooks.ts';
import { ADD_BUTTON, FIRST_CONTROL, inRow } from './row-focus.ts';
import { Rows } from './rows.tsx';

/** A key longer than this pushes its own control aside, rather than every control in the group. */
const MAX_KEY_COLUMN = 18;

const nameOf = (key: string): string => revealHidden(key) || 'Blank key';

/** An object's declared properties, then its other keys. */
export function ObjectMembers(props: RowsProps): JSX.Element {
  const { shape, entry, path, name, required, focus, onChange } = props;
  const { undoable } = useDraft();
  const members = membersOf(entry);
  const properties = propertyRows(shape, entry);
  const extras = extraRows(shape, entry);
  const entries = new Map(members.filter(({ added }) => !added).map((member) => [member.key, member.entry]));
  const widths = properties.map(({ key }) => key.length + 1).filter((width) => width <= MAX_KEY_COLUMN);

  const propertyField = (property: Property): JSX.Element => (
    <Field
      key={`property ${property.key}`}
      model={property.model}
      entry={entries.get(property.key) ?? OMITTED}
      path={[...path, property.key]}
      name={nameOf(property.key)}
      required={property.required}
      onChange={(next) => onChange(editProperty(shape, entry, property.key, next, required))}
    />
  );
  const setMembers = (next: readonly Member[]): void =>
    onChange(
      next.length === 0 && !required
        ? OMITTED
        : { kind: 'object', members: next, inactiveMembers: entry.inactiveMembers },
    );
  const extraField = (member: Member, extraIndex: number): JSX.Element => {
    const index = members.indexOf(member);
    const change = (changes: Partial<Member>): void =>
      setMembers(members.with(index, { ...member, ...changes, added: true }));
    const remove = (): void => {
      const row = properties.length + extraIndex;
      focus(inRow(row, '> .field-row .remove'), ADD_BUTTON, inRow(row - 1, FIRST_CONTROL));
      undoable(() => setMembers(members.toSpliced(index, 1)));
    };
    return (
      <Field
        key={extraIndex}
        model={extraModel(shape)}
        entry={member.entry}
        path={[...path, member.key]}
        name={nameOf(member.key)}
        required={false}
        onChange={(next) => change({ entry: next })}
        label={
          <textarea
            class="field-own-key"
            rows={1}
            spellcheck={false}
            placeholder="key"
            aria-label={`Key ${extraIndex + 1} of ${name}`}
            value={member.key}
            onInput={(event) => change({ key: event.currentTarget.value })}
          />
        }
        actions={
          <FieldButton label={`Remove ${nameOf(member.key)}`} action="remove" onClick={remove}>
            <X />
          </FieldButton>
        }
      />
    );
  };
  const row = (index: number): JSX.Element => {
    const extraIndex = index - properties.length;
    return extraIndex < 0
      ? propertyField(properties[index] as Property)
      : extraField(extras[extraIndex] as Member, extraIndex);
  };
  const style = { '--key-column': `${Math.max(0, ...new Set(widths))}ch` };
  return <Rows {...props} count={properties.length + extras.length} row={row} style={style} />;
}
