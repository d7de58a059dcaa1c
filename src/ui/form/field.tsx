import { computed } from '@preact/signals';
import type { JSX } from 'preact';
import { useId, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { type Control, controlFor } from '../../core/form/controls.ts';
import type { Entry } from '../../core/form/entry.ts';
import { childSteps, startsOpen, summarize } from '../../core/form/layout.ts';
import { variantOf } from '../../core/form/variants.ts';
import { toPointer } from '../../core/json.ts';
import { Checklist, ChoiceControl } from './choice-controls.tsx';
import { FieldLabel } from './field-label.tsx';
import { FieldNotes } from './field-notes.tsx';
import type { ControlProps, FieldProps } from './field-props.ts';
import { useMessages, useView } from './hooks.ts';
import { ListItems } from './list-items.tsx';
import { ObjectMembers } from './object-members.tsx';
import { PresenceButtons } from './presence-buttons.tsx';
import { JsonControl, NumberControl, TextControl } from './text-controls.tsx';
import { awaitsPick, VariantPicker } from './variant-picker.tsx';

type Editors = Partial<Record<Control, (props: ControlProps) => JSX.Element>>;

const IN_ROW: Editors = {
  text: TextControl,
  number: NumberControl,
  choice: ChoiceControl,
  json: JsonControl,
};

function FieldBody(props: FieldProps): JSX.Element {
  const { model, entry, path, name, required } = props;
  const { opened, touch } = useView();
  const id = useId();
  const pointer = toPointer(path);
  const isRoot = path.length === 0;
  const hasVariants = model.variants.length > 1;
  const { index, shape } = variantOf(model, entry);
  const control = controlFor(shape, entry);
  const Editor = IN_ROW[control];

  const isPending = awaitsPick(props);
  const canFold = control === 'object' && !isRoot && !isPending;
  const chosenFold = useMemo(() => computed(() => opened.value.get(pointer)), [opened, pointer]);
  const isOpen = canFold ? (chosenFold.value ?? startsOpen(shape, entry, path.length)) : !isPending;
  const setOpen = (open: boolean): void => {
    opened.value = new Map(opened.peek()).set(pointer, open);
  };
  const messages = useMessages(path, isOpen ? childSteps(shape, control, entry) : []);

  // An edit pins the variant, so that it does not change under the cursor.
  const passUp = (next: Entry): void => {
    props.onChange(hasVariants ? { ...next, variant: index, shelved: entry.shelved } : next);
  };
  const edit = (next: Entry): void => {
    touch(pointer, control === 'json' || control === 'checklist');
    passUp(next);
  };
  const editInside = (next: Entry): void => {
    if (canFold && !startsOpen(shape, next, path.length)) setOpen(true);
    passUp(next);
  };
  // A default may be of any variant, so that is left to be worked out.
  const adopt = (next: Entry): void => {
    touch(pointer, false);
    props.onChange(next);
  };

  // Erasing a value that needed the JSON field brings the proper control back; the focus follows.
  const hadFocus = document.activeElement?.id === id;
  useLayoutEffect(() => {
    if (hadFocus) document.getElementById(id)?.focus();
  }, [control]);

  const notesId = `${id}-notes`;
  const attributes = {
    id,
    'aria-label': name,
    'aria-describedby': notesId,
    'aria-invalid': messages.length > 0,
    'aria-required': required,
  };
  const controlProps = { shape, entry, path, name, required, attributes };
  const group = !Editor &&
    !isRoot && { role: 'group' as const, 'aria-label': name, 'aria-describedby': notesId };
  return (
    <div class={isRoot ? 'field root' : 'field'} {...group}>
      {(!isRoot || hasVariants || Editor) && (
        <div class="field-row">
          {!isRoot && (
            <FieldLabel
              {...props}
              controlId={Editor && id}
              fold={canFold ? { isOpen, toggle: () => setOpen(!isOpen) } : undefined}
            />
          )}
          <span class="field-editor">
            {hasVariants && <VariantPicker {...props} />}
            {Editor && !isPending && <Editor {...controlProps} onChange={edit} />}
            {!Editor && !isPending && !isRoot && <span class="field-summary">{summarize(entry)}</span>}
            {!isRoot && <PresenceButtons {...props} shape={shape} onChange={edit} />}
          </span>
        </div>
      )}
      <FieldNotes
        {...props}
        id={notesId}
        shape={shape}
        control={control}
        messages={messages}
        onChange={adopt}
      />
      {isOpen && control === 'object' && <ObjectMembers {...controlProps} onChange={editInside} />}
      {control === 'list' && <ListItems {...controlProps} onChange={passUp} />}
      {control === 'checklist' && <Checklist {...controlProps} onChange={edit} />}
    </div>
  );
}

/** One value of any shape. It is drawn again only if its own entry or schema changed. */
export function Field(props: FieldProps): JSX.Element {
  const { model, entry, path, name, required, label, actions } = props;
  const onChange = useRef(props.onChange);
  onChange.current = props.onChange;
  return useMemo(
    () => <FieldBody {...props} onChange={(next) => onChange.current(next)} />,
    [model, entry, toPointer(path), name, required, label, actions],
  );
}
