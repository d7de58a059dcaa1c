import { X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { isOmitted, type Member, membersOf, OMITTED } from '../../core/form/entry.ts';
import { currentProperties, editProperty } from '../../core/form/members.ts';
import { seedShape } from '../../core/form/seed.ts';
import { revealHidden } from '../../core/hidden-characters.ts';
import { extraModel } from '../../core/schema/children.ts';
import { invitesExtraKeys } from '../../core/schema/properties.ts';
import { Field } from './field.tsx';
import { FieldButton } from './field-button.tsx';
import type { ControlProps } from './field-props.ts';
import { useFocusAfterRender, useGrowingCount } from './hooks.ts';
import { ADD_BUTTON, AddButton, inRow, PAGE_SIZE } from './rows.tsx';

/** Keys longer than this push their own control aside, rather than every control in the group. */
const MAX_KEY_COLUMN = 17;

const nameOf = (key: string): string => revealHidden(key) || 'Blank key';

/** An object's declared properties, then its other keys: map entries, and any that the schema does not know. */
export function ObjectMembers({ shape, entry, path, name, required, onChange }: ControlProps): JSX.Element {
  const [container, focus] = useFocusAfterRender();
  const [shownExtras, setShownExtras] = useState(PAGE_SIZE);
  const members = membersOf(entry);
  const current = currentProperties(shape, entry);
  const drawn = useGrowingCount(current.length);
  const declared = new Set(current.map(({ key }) => key));
  const entries = new Map(members.filter(({ added }) => !added).map((member) => [member.key, member.entry]));
  const extras = members.filter((one) => one.added || !(declared.has(one.key) || isOmitted(one.entry)));
  const canAdd = invitesExtraKeys(shape);
  const keyColumn = Math.min(
    MAX_KEY_COLUMN,
    current.reduce((most, { key }) => Math.max(most, key.length), 0) + 1,
  );

  const setMembers = (next: readonly Member[]): void =>
    onChange(next.length === 0 && !required ? OMITTED : { kind: 'object', members: next });
  const add = (): void => {
    focus(inRow(-1, '.field-own-key'));
    setShownExtras(Math.max(shownExtras, extras.length + 1));
    const others = entry.kind === 'object' ? members : membersOf(seedShape(shape));
    setMembers([...others, { key: '', entry: OMITTED, added: true }]);
  };
  const extraField = (member: Member, row: number): JSX.Element => {
    const index = members.indexOf(member);
    const change = (changes: Partial<Member>): void =>
      setMembers(members.with(index, { ...member, ...changes, added: true }));
    const remove = (): void => {
      focus(inRow(current.length + row, '> .field-row .remove'), ADD_BUTTON, '.field-value');
      setMembers(members.toSpliced(index, 1));
    };
    return (
      <Field
        key={row}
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
            aria-label={`Key ${row + 1} of ${name}`}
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

  return (
    <div ref={container} class="field-children" style={{ '--key-column': `${keyColumn}ch` }}>
      {current.slice(0, drawn).map((property) => (
        <Field
          key={`property ${property.key}`}
          model={property.model}
          entry={entries.get(property.key) ?? OMITTED}
          path={[...path, property.key]}
          name={nameOf(property.key)}
          required={property.required}
          onChange={(next) => onChange(editProperty(shape, entry, property.key, next, required))}
        />
      ))}
      {extras.slice(0, shownExtras).map(extraField)}
      {path.length === 0 && current.length + extras.length === 0 && <p class="muted">No parameters.</p>}
      {extras.length > shownExtras ? (
        <AddButton
          text="More keys"
          context={`of ${name}`}
          onClick={() => setShownExtras(shownExtras + PAGE_SIZE)}
        />
      ) : (
        canAdd && <AddButton text="Add key" context={`to ${name}`} onClick={add} />
      )}
    </div>
  );
}
