import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import type { Json } from '../../core/json/json.ts';
import { FIELD_CODECS } from '../../core/suites/step-fields.ts';
import { revealHidden } from '../../core/text/hidden-characters.ts';
import { discardDraft, draftAt, type FieldKey, saveDraft, typeDraft } from '../../state/suites/drafts.ts';

interface StoredFieldProps {
  label: string;
  field: FieldKey;
  value: Json | undefined;
  placeholder?: string;
  /** With a line to itself, and as tall as its text. */
  multiline?: 'json' | 'prose';
}

/** Saving can change a field's height, which would move a button from under the press that took the focus. */
function afterPress(action: () => void): void {
  if (document.querySelector(':active')) addEventListener('pointerup', action, { once: true });
  else action();
}

/** A property of a step or a suite. It is stored when the focus leaves it. */
export function StoredField({ label, field, value, placeholder, multiline }: StoredFieldProps): JSX.Element {
  const id = useId();
  const draft = draftAt(field);
  const control = {
    id,
    name: field.name,
    value: draft?.text ?? FIELD_CODECS[field.name].write(value),
    placeholder,
    spellcheck: false,
    autocomplete: 'off',
    'aria-invalid': draft?.error !== undefined,
    'aria-describedby': `${id}-error`,
    onInput: ({ target }: Event) => typeDraft(field, (target as HTMLInputElement).value, value),
    // After a failed attempt, leaving again would only repeat it, and race with the buttons below.
    onBlur: () => draftAt(field)?.error ?? afterPress(() => saveDraft(field)),
  };
  // The pressed button disappears with the error, so the focus moves to the field first.
  const resolveBy = (action: () => void) => (): void => {
    document.getElementById(id)?.focus();
    action();
  };
  return (
    <div class={multiline ? 'labelled multiline' : 'labelled'}>
      <label for={id}>{label}</label>
      {multiline ? (
        <textarea {...control} class={multiline === 'json' ? 'mono' : undefined} />
      ) : (
        <input {...control} onKeyDown={({ key }) => key === 'Enter' && saveDraft(field)} />
      )}
      <p id={`${id}-error`} class="stored-field-error" aria-live="polite">
        {draft?.error && (
          <>
            Not saved. {revealHidden(draft.error)}{' '}
            {draft.isConflict && (
              <button
                type="button"
                class="link"
                onClick={resolveBy(() => saveDraft(field, { overwrites: true }))}
              >
                Keep mine
              </button>
            )}{' '}
            <button type="button" class="link" onClick={resolveBy(() => discardDraft(field))}>
              Discard
            </button>
          </>
        )}
      </p>
    </div>
  );
}
