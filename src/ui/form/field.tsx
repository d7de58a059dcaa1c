import type { JSX } from 'preact';
import { useId, useMemo, useRef } from 'preact/hooks';
import { type Control, controlFor } from '../../core/form/controls.ts';
import { type FieldValue, isBlank, isNull, isOmitted, OMITTED } from '../../core/form/entry.ts';
import { startsOpen, summarizeValue } from '../../core/form/layout.ts';
import { rowSteps } from '../../core/form/rows.ts';
import { variantOf } from '../../core/form/variants.ts';
import { toPointer } from '../../core/json/json.ts';
import { AddButton } from './add-button.tsx';
import { Checklist, ChoiceControl } from './choice-controls.tsx';
import { FieldLabel } from './field-label.tsx';
import { FieldNotes } from './field-notes.tsx';
import type { ControlProps, FieldProps } from './field-props.ts';
import { useDraft, useFold, useMessages } from './hooks.ts';
import { ListItems } from './list-items.tsx';
import { ObjectMembers } from './object-members.tsx';
import { PresenceButtons } from './presence-buttons.tsx';
import { OWN_CONTROL, useFocusNext } from './row-focus.ts';
import { JsonControl, NumberControl, TextControl } from './text-controls.tsx';
import { awaitsPick, VariantPicker } from './variant-picker.tsx';

const EDITORS: Partial<Record<Control, (props: ControlProps) => JSX.Element>> = {
  text: TextControl,
  number: NumberControl,
  choice: ChoiceControl,
  json: JsonControl,
};

function FieldBody(props: FieldProps): JSX.Element {
  const { model, entry, path, name, required } = props;
  const { view, undoable } = useDraft();
  const id = useId();
  const [element, focus] = useFocusNext();
  const pointer = toPointer(path);
  const [chosenFold, setOpen] = useFold(pointer);

  const isRoot = path.length === 0;
  const hasVariants = model.variants.length > 1;
  const { index, shape } = variantOf(model, entry);
  const control = controlFor(shape, entry);
  const Editor = EDITORS[control];
  const isPending = awaitsPick(props);
  const hasRows = (control === 'object' || control === 'list') && !isPending;
  const steps = hasRows ? rowSteps(shape, entry) : [];
  const canFold = !isRoot && steps.length > 0;
  const isOpen = hasRows && (!canFold || (chosenFold ?? startsOpen(shape, entry, path.length)));
  const messages = useMessages(path, isOpen ? steps : []);

  // Erasing a value that needed the JSON field brings the proper control back, and the focus follows.
  if (document.activeElement?.id === id) focus(OWN_CONTROL);

  // An edit pins the variant and the fold, so that neither changes under the cursor.
  const pin = (next: FieldValue): void =>
    props.onChange(
      hasVariants ? { ...next, variant: index, inactiveVariants: entry.inactiveVariants } : next,
    );
  const editRows = (next: FieldValue): void => {
    if (canFold && !startsOpen(shape, next, path.length)) setOpen(true);
    pin(next);
  };
  const edit = (next: FieldValue): void => {
    view.touch(pointer, control === 'json' || control === 'checklist');
    pin(next);
  };
  const setPresence = (next: FieldValue): void => {
    // The Omit button goes with the value, so the focus moves to the emptied control.
    if (isOmitted(next) && !isNull(entry)) focus(OWN_CONTROL);
    const held = isNull(entry) ? (entry.beforeNull ?? OMITTED) : entry;
    if (isOmitted(held) || next === held) edit(next);
    else undoable(() => edit(next));
  };
  // A default may belong to any variant, so none is pinned.
  const adopt = (next: FieldValue): void => {
    view.touch(pointer, false);
    if (isBlank(entry)) props.onChange(next);
    else undoable(() => props.onChange(next));
  };

  const notesId = `${id}-notes`;
  const labelling = { 'aria-label': name, 'aria-describedby': notesId };
  const attributes = { ...labelling, id, 'aria-invalid': messages.length > 0, 'aria-required': required };
  const shared = { shape, entry, path, name, required };
  const rows = { ...shared, focus, onChange: editRows };
  const group = !Editor && !isRoot && { role: 'group' as const, ...labelling };
  const isEmpty = hasRows && steps.length === 0;
  const fold = canFold ? { isOpen, toggle: () => setOpen(!isOpen) } : undefined;
  return (
    <div ref={element} class={isRoot ? 'field root' : 'field'} {...group}>
      {(!isRoot || hasVariants || Editor || isEmpty) && (
        <div class="field-row">
          {!isRoot && <FieldLabel {...props} controlId={Editor && id} fold={fold} />}
          <span class="field-editor">
            {hasVariants && isRoot && <span class="field-caption">Variant</span>}
            {hasVariants && <VariantPicker {...props} />}
            {Editor && !isPending && <Editor {...shared} attributes={attributes} onChange={edit} />}
            {!Editor && !isPending && !isRoot && <span class="field-summary">{summarizeValue(entry)}</span>}
            {isEmpty && isRoot && <span class="field-summary">No parameters</span>}
            {isEmpty && <AddButton {...rows} />}
            {!isRoot && <PresenceButtons {...props} shape={shape} onChange={setPresence} />}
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
      {isOpen && (control === 'list' ? <ListItems {...rows} /> : <ObjectMembers {...rows} />)}
      {control === 'checklist' && <Checklist {...shared} attributes={attributes} onChange={edit} />}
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
