import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { mutesOn } from '../../core/audit/mutes.ts';
import type { Call } from '../../core/model/call.ts';
import { listSome } from '../../core/schema/describe.ts';
import { NO_MASK_CHOICES } from '../../core/secrets/review.ts';
import type { Strictness } from '../../core/suites/expectation.ts';
import { budgetFailures } from '../../core/suites/failures.ts';
import { SUITE_LIMITS } from '../../core/suites/limits.ts';
import type { LinkChoices } from '../../core/suites/links.ts';
import { type Recording, recordedResponse, whyUnsavable } from '../../core/suites/record.ts';
import { plural } from '../../core/text/format.ts';
import { siteStateOf } from '../../state/storage/site-store.ts';
import {
  callIdsSavedIn,
  recordOnSite,
  type SaveChoices,
  saveCalls,
  saveChoicesOf,
} from '../../state/suites/saving.ts';
import { useSession } from '../context.ts';
import { Checkbox } from '../parts/checkbox.tsx';
import { MaskReview } from '../parts/mask-review.tsx';
import { Notice } from '../parts/notice.tsx';
import { PageText } from '../parts/page-text.tsx';
import { CheckOffers, type ChosenChecks } from './check-offers.tsx';
import { FormDialog } from './form-dialog.tsx';
import { LinkList } from './link-list.tsx';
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
  expect?: SaveChoices['expect'];
  onSaved(): void;
  onClose(): void;
}

export function SaveDialog({
  calls: offered,
  prompt,
  expect,
  onSaved,
  onClose,
}: SaveDialogProps): JSX.Element | null {
  const session = useSession();
  // The calls may have led to another site since.
  const firstFrame = offered[0]?.frame;
  const site =
    (firstFrame?.frameId === 0 ? firstFrame : (session.frames.top.value ?? firstFrame))?.origin ?? 'null';
  const { suites, mutedRules: stored, isLoaded } = siteStateOf(site).value;
  const mutedRules = mutesOn(session.frames.top.value, stored);
  const held = saveChoicesOf(session);
  const suite = suites.find(({ id }) => id === held.value.suiteId);
  const [maskChoices, setMaskChoices] = useState(NO_MASK_CHOICES);
  const [pageChecks, setPageChecks] = useState<ChosenChecks>(new Map());
  const linkChoices = useSignal<LinkChoices>({});
  const choices = {
    ...held.value,
    suiteId: suite?.id ?? '',
    linkChoices: linkChoices.value,
    maskChoices,
    pageChecks,
    expect,
  };
  const { strictness, linksResults, includeSecrets } = choices;
  const choose = (change: Partial<SaveChoices>): void => {
    held.value = { ...held.value, ...change };
  };

  const { calls, leftOut } = useMemo(() => {
    const saved = callIdsSavedIn(session, suite);
    const reasons = offered.map((call) =>
      saved.has(call.id) ? 'it is in this suite already' : whyUnsavable(call),
    );
    return { calls: offered.filter((_, index) => !reasons[index]), leftOut: reasons.filter(Boolean) };
  }, [offered, suite]);
  const { steps, url, links, secrets, masked } = useMemo(() => {
    const record = (kept: readonly string[]): Recording =>
      recordOnSite(
        session,
        site,
        calls,
        suite,
        { ...choices, maskChoices: { ...maskChoices, kept } },
        prompt,
      );
    // A value that is kept stays in the list, so that it can be masked again.
    const allMasked = record([]);
    return maskChoices.kept.length > 0
      ? { ...record(maskChoices.kept), masked: allMasked.masked }
      : allMasked;
  }, [
    calls,
    suites,
    suite,
    site,
    strictness,
    linksResults,
    linkChoices.value,
    includeSecrets,
    maskChoices,
    pageChecks,
  ]);
  const overBudget = calls.flatMap((call) =>
    budgetFailures(call.tool, recordedResponse(call, session.activity.events.peek()), mutedRules).map(
      ({ message }) => `${call.toolName}: ${message}`,
    ),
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
          onChange={(suiteId) => {
            // Steps get other ids in another suite.
            linkChoices.value = {};
            choose({ suiteId });
          }}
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
      {expect ? (
        <p>The step expects {expect}, as the schema says, so it fails until the tool is fixed.</p>
      ) : (
        <Select
          label="Expect"
          value={strictness}
          options={STRICTNESS}
          onChange={(value) => choose({ strictness: value })}
        />
      )}
      <div class="row wrap">
        {links.length > 0 && (
          <Checkbox
            label="Take ids from earlier results"
            hint="An id that an earlier call returned is read from that result on each run"
            checked={linksResults}
            onChange={(checked) => choose({ linksResults: checked })}
          />
        )}
        <Checkbox
          label="Save a snapshot of the tools"
          hint="Runs then fail if a tool goes, or accepts less than it does now"
          checked={choices.takesSnapshot}
          onChange={(checked) => choose({ takesSnapshot: checked })}
        />
        <Checkbox
          label="Include secrets"
          hint="What looks like a password or token is saved as a placeholder, unless this is on"
          checked={includeSecrets}
          onChange={(checked) => choose({ includeSecrets: checked })}
        />
      </div>
      {links.length > 0 &&
        (linksResults ? (
          <LinkList
            links={links}
            choices={linkChoices.value}
            onChange={(chosen) => {
              linkChoices.value = chosen;
            }}
          />
        ) : (
          <p class="muted">
            {plural(links.length, 'id')} may come from an earlier result, and will be sent as recorded.
          </p>
        ))}
      <CheckOffers calls={calls} chosen={pageChecks} onChange={setPageChecks} />
      {overBudget.length > 0 && (
        <Notice tone="warning" title="Over budget, so the suite will fail.">
          <PageText text={listSome([...new Set(overBudget)], ' ')} /> To accept that, mute the rule in the
          Audit view.
        </Notice>
      )}
      {!includeSecrets && <MaskReview masked={masked} choices={maskChoices} onChange={setMaskChoices} />}
      {secretNames && (
        <p class="muted">Saved as placeholders, which a run asks you to fill: {secretNames}.</p>
      )}
      {leftOut.length > 0 && (
        <Notice tone="warning" title={`${plural(leftOut.length, 'call')} left out:`}>
          {[...new Set(leftOut)].join(', or ')}.
        </Notice>
      )}
      <StepPreview steps={steps} site={site} url={suite?.url ? undefined : url} />
    </FormDialog>
  );
}
