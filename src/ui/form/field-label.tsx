import { ChevronDown, ChevronRight } from 'lucide-preact';
import type { JSX } from 'preact';
import { BudgetedText, BudgetMeter } from '../parts/budget.tsx';
import type { FieldProps } from './field-props.ts';

interface Props extends Pick<FieldProps, 'path' | 'name' | 'required' | 'label'> {
  /** The control that a click on the key should focus. */
  controlId?: string;
  /** For an object or array, which can be folded. */
  fold?: { isOpen: boolean; toggle(): void };
}

export function FieldLabel({ path, name, required, label, controlId, fold }: Props): JSX.Element {
  const key = String(path.at(-1));
  return (
    <span class={label ? 'field-label custom' : 'field-label'}>
      {label ?? (
        <label for={controlId} class="field-key">
          <BudgetedText budget="parameterName" text={key} />
          {required && (
            <span class="field-required" title="Required" aria-hidden="true">
              *
            </span>
          )}
        </label>
      )}
      {!label && <BudgetMeter budget="parameterName" text={key} />}
      {fold && (
        <button
          type="button"
          class="quiet field-button"
          aria-label={`Contents of ${name}`}
          aria-expanded={fold.isOpen}
          onClick={fold.toggle}
        >
          {fold.isOpen ? <ChevronDown /> : <ChevronRight />}
        </button>
      )}
    </span>
  );
}
