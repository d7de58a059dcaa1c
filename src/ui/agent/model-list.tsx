import type { JSX } from 'preact';
import { plural } from '../../core/text/format.ts';
import { setupForm } from '../../state/agent/setup-form.ts';
import { Explained } from './explained.tsx';

export function ListModelsButton(): JSX.Element {
  const models = setupForm.models.value;
  return (
    <button type="button" aria-busy={models === 'loading'} onClick={setupForm.listModels}>
      {models === 'loading' ? 'Listing…' : 'List models'}
    </button>
  );
}

/** Stands below the Model field, since a `datalist` would change that field's role and hide what does not match it. */
export function ModelList(): JSX.Element {
  const models = setupForm.models.value;
  const { model } = setupForm.fields.value;
  return (
    <>
      {Array.isArray(models) && (
        <select
          class="setup-aside model-list"
          aria-label="Choose from the list"
          value={models.includes(model) ? model : ''}
          onChange={(event) => setupForm.edit({ model: event.currentTarget.value })}
        >
          <option value="" disabled>
            {plural(models.length, 'model')}
          </option>
          {models.map((name) => (
            <option key={name} value={name}>
              {name}
            </option>
          ))}
        </select>
      )}
      {typeof models === 'object' && !Array.isArray(models) && (
        <div class="setup-wide" role="alert">
          <Explained tone="danger" {...models} />
        </div>
      )}
    </>
  );
}
