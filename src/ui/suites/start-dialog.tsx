import type { JSX } from 'preact';
import { originLabel } from '../../core/model/frame-label.ts';
import { plural } from '../../core/text/format.ts';
import { heldSecretsOf, holdSecrets } from '../../state/suites/library.ts';
import { type StartRequest, suiteStarterOf } from '../../state/suites/start.ts';
import { useSession } from '../context.ts';
import { PageText } from '../parts/page-text.tsx';
import { FormDialog } from './form-dialog.tsx';
import { StepPreview } from './step-preview.tsx';

/** Shows imported steps for approval, and asks for the secrets that the run needs. */
export function StartDialog({ request }: { request: StartRequest }): JSX.Element {
  const starter = suiteStarterOf(useSession());
  const { suites, target, secretNames } = request;
  const imported = suites.filter(({ needsApproval }) => needsApproval);
  const held = heldSecretsOf(target);
  return (
    <FormDialog
      title={`Run ${plural(suites.length, 'suite')} on ${originLabel(target)}?`}
      action={imported.length > 0 ? 'Approve and run' : 'Start'}
      focusesCancel={imported.length > 0}
      onSubmit={() => starter.approve(request)}
      onClose={() => {
        starter.request.value = undefined;
      }}
    >
      {secretNames.length > 0 && (
        <p class="muted">
          Secrets are kept only until this panel closes. A step whose secret is empty is refused.
        </p>
      )}
      {secretNames.map((name) => (
        <label key={name} class="labelled multiline">
          <span class="mono">{name}</span>
          <input
            type="password"
            autocomplete="off"
            value={held[name] ?? ''}
            onInput={(event) => holdSecrets(target, { [name]: event.currentTarget.value })}
          />
        </label>
      ))}
      {imported.length > 0 && (
        <p>These steps came from a file, and will act with your login. Consequential ones still ask.</p>
      )}
      {imported.map(({ id, name, url, reload, steps }) => (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: lets the keyboard scroll through the steps
        <div key={id} tabIndex={0}>
          <h3>
            <PageText text={name} />
            {reload && <span class="muted"> after a reload</span>}
          </h3>
          <StepPreview steps={steps} site={target} url={url} />
          {steps.length === 0 && <p class="muted">No steps.</p>}
        </div>
      ))}
    </FormDialog>
  );
}
