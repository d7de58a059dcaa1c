import type { ComponentChildren, InputHTMLAttributes, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { SetupError } from '../../core/agent/setup.ts';
import { PROVIDERS, type Provider } from '../../core/providers/providers.ts';
import type { Chat } from '../../state/agent/chat.ts';
import { connection, setupForm } from '../../state/agent/setup-form.ts';
import { Checkbox } from '../parts/checkbox.tsx';
import { Disclosure } from './disclosure.tsx';
import { ListModelsButton, ModelList } from './model-list.tsx';
import { useStrayFocus } from './stray-focus.ts';

interface FieldProps extends Pick<InputHTMLAttributes, 'placeholder' | 'inputMode'> {
  name: SetupError['field'];
  label: string;
  value: string;
  onEdit(value: string): void;
  /** Shown beside the input. */
  children?: ComponentChildren;
}

function Field({ name, label, onEdit, children, ...input }: FieldProps): JSX.Element {
  const error = setupForm.error.value?.field === name ? setupForm.error.value : undefined;
  const element = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (error) element.current?.focus();
  }, [error]);
  return (
    <>
      <label for={`setup-${name}`}>{label}</label>
      <div class="row setup-field">
        <input
          {...input}
          {...(name === 'key' ? ({ type: 'password' } as const) : ({ type: 'text' } as const))}
          ref={element}
          id={`setup-${name}`}
          autocomplete="off"
          spellcheck={false}
          aria-invalid={error !== undefined}
          aria-describedby={error && 'setup-error'}
          onInput={(event) => onEdit(event.currentTarget.value)}
        />
        {children}
      </div>
      {error && (
        <p id="setup-error" class="setup-error" role="alert">
          {error.message}
        </p>
      )}
    </>
  );
}

export function SetupPane({ chat }: { chat: Chat }): JSX.Element {
  const { edit } = setupForm;
  const { provider, address, key, model, keepsKey } = setupForm.fields.value;
  const usesSavedKey = key === '' && setupForm.result.value.key !== '';
  const isCompatible = provider === 'compatible';
  const providerList = useStrayFocus<HTMLSelectElement>();
  return (
    <div class="pane setup">
      <form
        aria-label="Model settings"
        onSubmit={(event) => {
          event.preventDefault();
          void setupForm.save();
        }}
      >
        <h2>Let a model try this page's tools</h2>
        <label for="setup-provider">Provider</label>
        <select
          ref={providerList}
          id="setup-provider"
          value={provider}
          onChange={(event) => setupForm.choose(event.currentTarget.value as Provider)}
        >
          {Object.entries(PROVIDERS).map(([value, { label }]) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </select>
        <Field
          name="address"
          label="Address"
          value={address}
          placeholder={PROVIDERS[provider].address || 'http://localhost:11434/v1'}
          onEdit={(address) => edit({ address })}
        />
        <Field
          name="model"
          label="Model"
          value={model}
          placeholder="The model's exact name"
          onEdit={(model) => edit({ model })}
        >
          <ListModelsButton />
        </Field>
        <ModelList />
        <Field
          name="key"
          label="API key"
          value={key}
          placeholder={
            usesSavedKey ? 'Saved for this address' : isCompatible ? 'If the server needs one' : ''
          }
          onEdit={(key) => edit({ key })}
        />
        <div class="setup-aside">
          <Checkbox
            label="Keep the key across restarts"
            checked={keepsKey}
            onChange={(keepsKey) => edit({ keepsKey })}
          />
          <p class="muted">
            {keepsKey ? 'It is stored unencrypted in this profile.' : 'If not, it stays in memory.'}
          </p>
        </div>
        <Field
          name="stepLimit"
          label="Step limit"
          inputMode="numeric"
          value={setupForm.stepLimit.value}
          onEdit={setupForm.editStepLimit}
        />
        <div class="setup-aside row wrap">
          <button type="submit" class="primary">
            Save
          </button>
          {connection.value && (
            <button type="button" onClick={setupForm.close}>
              Cancel
            </button>
          )}
          {usesSavedKey && (
            <button type="button" onClick={setupForm.forgetKey}>
              Forget the key
            </button>
          )}
        </div>
      </form>
      <Disclosure to={setupForm.result.value} hasHistory={chat.entries.value.length > 0} />
    </div>
  );
}
