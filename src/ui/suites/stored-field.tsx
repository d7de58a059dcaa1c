import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import type { Json } from '../../core/json/json.ts';
import { TEXT_FORMS } from '../../core/suites/step-fields.ts';
import { revealHidden } from '../../core/text/hidden-characters.ts';
import { discardDraft, draftAt, type FieldKey, saveDraft, typeDraft } from '../../state/suites/drafts.ts';

interface StoredFieldProps {
  label: string;
  place: FieldKey;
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
export function StoredField({ label, place, value, placeholder, multiline }: StoredFieldProps): JSX.Element {
  const id = useId();
  const draft = draftAt(place);
  const control = {
    id,
    name: place.name,
    value: draft?.text ?? TEXT_FORMS[place.name].write(value),
    placeholder,
    spellcheck: false,
    autocomplete: 'off',
    'aria-invalid': draft?.error !== undefined,
    'aria-describedby': `${id}-error`,
    onInput: ({ target }: Event) => typeDraft(place, (target as HTMLInputElement).value, value),
    // After a failed attempt, leaving again would only repeat it, and race with the buttons below.
    onBlur: () => draftAt(place)?.error ?? afterPress(() => saveDraft(place)),
  };
  // The buttons go along with the error.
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
        <input {...control} onKeyDown={({ key }) => key === 'Enter' && saveDraft(place)} />
      )}
      <p id={`${id}-error`} class="stored-field-error" aria-live="polite">
        {draft?.error && (
          <>
            Not saved. {revealHidden(draft.error)}{' '}
            {draft.isConflict && (
              <button
                type="button"
                class="link"
                onClick={resolveBy(() => saveDraft(place, { overwrites: true }))}
              >
                Keep mine
              </button>
            )}{' '}
            <button type="button" class="link" onClick={resolveBy(() => discardDraft(place))}>
              Discard
            </button>
          </>
        )}
      </p>
    </div>
  );
}
