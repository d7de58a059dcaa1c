import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { mutesOn } from '../../core/audit/mutes.ts';
import { bareAddress } from '../../core/model/activity.ts';
import { NO_MASK_CHOICES } from '../../core/secrets/review.ts';
import { protectSuites } from '../../core/suites/protect.ts';
import { checksAnything } from '../../core/suites/suite.ts';
import { knownSecretsOf } from '../../state/calls/known-secrets.ts';
import { EXPORTERS, type ExportFormat, exportFileName } from '../../state/suites/export.ts';
import { suitesViewStore } from '../../state/suites/view-store.ts';
import { useSession } from '../context.ts';
import { Checkbox } from '../parts/checkbox.tsx';
import { download } from '../parts/download.ts';
import { MaskReview } from '../parts/mask-review.tsx';
import { PageText } from '../parts/page-text.tsx';
import { FormDialog } from './form-dialog.tsx';
import { Select } from './select.tsx';

const FORMATS: [ExportFormat, string][] = [
  ['suites.json', 'Suites file'],
  ['spec.js', 'Playwright test'],
  ['evals.json', 'webmcp-evals: evals file'],
  ['tools.json', 'webmcp-evals: tools file'],
];

export function ExportDialog({ onClose }: { onClose(): void }): JSX.Element {
  const session = useSession();
  const store = suitesViewStore(session);
  const format = useSignal<ExportFormat>('suites.json');
  const suiteId = useSignal('');
  const includeSecrets = useSignal(false);
  const top = session.frames.top.value;
  const address = useSignal(top?.origin === store.site.value ? bareAddress(top.url) : store.site.value);
  const { suites: all } = store.state.value;
  const mutedRules = mutesOn(top, store.state.value.mutedRules);
  const chosen = all.filter(({ id }) => id === (suiteId.value || id));
  const isTest = format.value === 'spec.js';
  const tools = session.frames.tools.value;
  const [maskChoices, setMaskChoices] = useState(NO_MASK_CHOICES);
  const { suites, masked } = useMemo(() => {
    if (includeSecrets.value) return { suites: chosen, masked: [] };
    const { kept, added } = maskChoices;
    const masking = {
      known: [...knownSecretsOf(session), ...added],
      exact: session.timeline.rememberedSecrets,
      tools,
    };
    const allMasked = protectSuites(chosen, masking);
    return kept.length > 0
      ? { ...allMasked, suites: protectSuites(chosen, { ...masking, kept }).suites }
      : allMasked;
  }, [all, suiteId.value, includeSecrets.value, maskChoices, tools]);
  const { text, notes } = EXPORTERS[format.value]({ suites, mutedRules, address: address.value, tools });

  function save(): void {
    if (isTest && !suites.some(checksAnything)) throw new Error('There is no step to run.');
    const subject = suiteId.value ? chosen[0]?.name : URL.parse(store.site.value)?.hostname;
    download(exportFileName(subject, format.value), text, isTest ? 'text/javascript' : undefined);
  }

  return (
    <FormDialog title="Export" action="Download" onSubmit={save} onClose={onClose}>
      <Select
        label="Format"
        value={format.value}
        options={FORMATS}
        onChange={(value) => {
          format.value = value;
        }}
      />
      <Select
        label="Suites"
        value={suiteId.value}
        options={[['', 'All of this site'], ...all.map(({ id, name }) => [id, name] as const)]}
        onChange={(value) => {
          suiteId.value = value;
        }}
      />
      {isTest && (
        <label class="labelled">
          <span>{chosen.every(({ url }) => url) ? 'Site' : 'Start at'}</span>
          <input
            type="url"
            required
            value={address.value}
            onInput={(event) => {
              address.value = event.currentTarget.value;
            }}
          />
        </label>
      )}
      <Checkbox
        label="Include secrets"
        hint="A secret that was saved with a step is exported as a placeholder, unless this is on"
        checked={includeSecrets.value}
        onChange={(checked) => {
          includeSecrets.value = checked;
        }}
      />
      {!includeSecrets.value && format.value !== 'tools.json' && (
        <MaskReview masked={masked} choices={maskChoices} onChange={setMaskChoices} />
      )}
      <div class="export-notes muted" aria-live="polite">
        {notes.map((note) => (
          <p key={note}>
            <PageText text={note} />
          </p>
        ))}
      </div>
    </FormDialog>
  );
}
