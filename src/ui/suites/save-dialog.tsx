import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Call } from '../../core/model/call.ts';
import type { Strictness } from '../../core/suites/expectation.ts';
import { SUITE_LIMITS } from '../../core/suites/limits.ts';
import { whyUnsavable } from '../../core/suites/record.ts';
import { plural } from '../../core/text/format.ts';
import { siteStateOf } from '../../state/storage/site-store.ts';
import { recordOnSite, type SaveChoices, saveCalls, saveChoicesOf } from '../../state/suites/saving.ts';
import { useSession } from '../context.ts';
import { Checkbox } from '../parts/checkbox.tsx';
import { Notice } from '../parts/notice.tsx';
import { FormDialog } from './form-dialog.tsx';
import { Select } from './select.tsx';
import { StepPreview } from './step-preview.tsx';

const STRICTNESS: [Strictness, string][] = [
  ['outcome', 'Only the same outcome'],
  ['shape', 'The same keys and types'],
  ['values', 'The same values'],
];

export interface SaveDialogProps {
  calls: readonly Call[];
  prompt?: string;
  onSaved(): void;
  onClose(): void;
}

export function SaveDialog({
  calls: offered,
  prompt,
  onSaved,
  onClose,
}: SaveDialogProps): JSX.Element | null {
  const session = useSession();
  // The calls may have led to another site since.
  const firstFrame = offered[0]?.frame;
  const site =
    (firstFrame?.frameId === 0 ? firstFrame : (session.frames.top.value ?? firstFrame))?.origin ?? 'null';
  const { suites, isLoaded } = siteStateOf(site).value;
  const held = saveChoicesOf(session);
  const suite = suites.find(({ id }) => id === held.value.suiteId);
  const choices = { ...held.value, suiteId: suite?.id ?? '' };
  const { strictness, linksResults, includeSecrets } = choices;
  const choose = (change: Partial<SaveChoices>): void => {
    held.value = { ...held.value, ...change };
  };

  const calls = useMemo(() => offered.filter((call) => !whyUnsavable(call)), [offered]);
  const leftOut = offered.flatMap((call) => whyUnsavable(call) ?? []);
  const { steps, secrets } = useMemo(
    () => recordOnSite(session, site, calls, suite?.steps ?? [], choices),
    [calls, suites, suite, site, strictness, linksResults, includeSecrets],
  );
  const secretNames = Object.keys(secrets).join(', ');

  async function save(): Promise<void> {
    if (calls.length === 0) throw new Error('There is no call to save.');
    choose({
      suiteId: await saveCalls(session, site, calls, choices, prompt),
      name: '',
      includeSecrets: false,
    });
    onSaved();
  }

  if (!isLoaded) return null;
  return (
    <FormDialog
      title={`Save ${plural(calls.length, 'call')} to a suite`}
      action="Save"
      onSubmit={save}
      onClose={onClose}
    >
      {suites.length > 0 && (
        <Select
          label="Suite"
          value={choices.suiteId}
          options={[['', 'New suite'], ...suites.map(({ id, name }) => [id, name] as const)]}
          onChange={(suiteId) => choose({ suiteId })}
        />
      )}
      {!suite && (
        <label class="labelled">
          <span>Name</span>
          <input
            autofocus
            required
            maxLength={SUITE_LIMITS.name}
            value={choices.name}
            onInput={(event) => choose({ name: event.currentTarget.value })}
          />
        </label>
      )}
      <Select
        label="Expect"
        value={strictness}
        options={STRICTNESS}
        onChange={(value) => choose({ strictness: value })}
      />
      <div class="row wrap">
        {calls.length > 1 && (
          <Checkbox
            label="Take ids from earlier results"
            hint="An id that an earlier call returned is read from that result on each run"
            checked={linksResults}
            onChange={(checked) => choose({ linksResults: checked })}
          />
        )}
        <Checkbox
          label="Include secrets"
          hint="What looks like a password or token is saved as a placeholder, unless this is on"
          checked={includeSecrets}
          onChange={(checked) => choose({ includeSecrets: checked })}
        />
      </div>
      {secretNames && (
        <p class="muted">Saved as placeholders, which a run asks you to fill: {secretNames}.</p>
      )}
      {leftOut.length > 0 && (
        <Notice tone="warning" title={`${plural(leftOut.length, 'call')} left out:`}>
          {[...new Set(leftOut)].join(', or ')}.
        </Notice>
      )}
      <StepPreview steps={steps} site={site} />
    </FormDialog>
  );
}
