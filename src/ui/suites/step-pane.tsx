import { ArrowDown, ArrowUp, CopyPlus, Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Json } from '../../core/json/json.ts';
import { type FieldName, fieldOf, findMissingValues } from '../../core/suites/step-fields.ts';
import {
  DEFAULT_DEADLINE_MS,
  DEFAULT_WAIT_MS,
  isCallStep,
  type Step,
  type StoredSuite,
} from '../../core/suites/suite.ts';
import { formatCount } from '../../core/text/format.ts';
import { draftsOf, type FieldKey, includesTypedSecrets } from '../../state/suites/drafts.ts';
import { suiteRunsOf } from '../../state/suites/runs.ts';
import { stepActionsOf } from '../../state/suites/steps.ts';
import { suitesViewStore } from '../../state/suites/view-store.ts';
import { useSession } from '../context.ts';
import { IconButton } from '../parts/buttons.tsx';
import { Checkbox } from '../parts/checkbox.tsx';
import { Fold } from '../parts/fold.tsx';
import { Badge } from '../parts/notice.tsx';
import { PageText } from '../parts/page-text.tsx';
import { CallResult } from '../result/call-result.tsx';
import { Failures } from './failures.tsx';
import { Select } from './select.tsx';
import { Snippets } from './snippets.tsx';
import { StoredField } from './stored-field.tsx';

const OUTCOMES = [
  ['success', 'Success'],
  ['failure', 'Failure'],
] as const;

const WAYS = [
  ['', 'Click a link, or load it'],
  ['true', 'Without a page load'],
  ['false', 'Always load it'],
] as const;

const FOLDED_FIELDS: FieldName[] = ['tool', 'origin', 'frame', 'waitMs', 'deadlineMs'];

interface StepProps {
  suite: StoredSuite;
  step: Step;
}

function StepHeader({ suite, step }: StepProps): JSX.Element {
  const { move, duplicate, remove } = stepActionsOf(useSession());
  return (
    <div class="toolbar part-header">
      <h3 class="grow truncate">
        Step {formatCount(suite.steps.indexOf(step) + 1)} <code>{step.id}</code>
      </h3>
      <IconButton label="Move up" icon={ArrowUp} onClick={() => move(suite, step.id, -1)} />
      <IconButton label="Move down" icon={ArrowDown} onClick={() => move(suite, step.id, 1)} />
      <IconButton label="Copy to the end" icon={CopyPlus} onClick={() => duplicate(suite, step)} />
      <IconButton label="Delete step" icon={Trash2} onClick={() => remove(suite, step.id)} />
    </div>
  );
}

function StepFields({ suite, step }: StepProps): JSX.Element {
  const session = useSession();
  const { change } = stepActionsOf(session);
  const site = suitesViewStore(session).site.value;
  const bind = (name: FieldName): { field: FieldKey; value: Json | undefined } => ({
    field: { site, suiteId: suite.id, stepId: step.id, name },
    value: fieldOf(step, name),
  });
  const foldedDrafts = draftsOf(suite.id).filter(
    ({ field }) => field.stepId === step.id && FOLDED_FIELDS.includes(field.name),
  );
  const isCall = isCallStep(step);
  return (
    <>
      {isCall ? (
        <div class="step-json">
          <StoredField label="Input" {...bind('input')} multiline="json" />
          <StoredField
            label="Result must match"
            {...bind('result')}
            multiline="json"
            placeholder="Any result"
          />
        </div>
      ) : (
        <StoredField label="Go to" {...bind('goto')} placeholder="A path on the site, such as /admin" />
      )}
      <div class="step-json page-checks">
        <StoredField
          label="Page shows"
          {...bind('shows')}
          multiline="prose"
          placeholder="One text on each line"
        />
        <StoredField
          label="Page hides"
          {...bind('hides')}
          multiline="prose"
          placeholder="One text on each line"
        />
      </div>
      <div class="row wrap step-options">
        {isCall ? (
          <Select
            label="Expect"
            value={step.expect}
            options={OUTCOMES}
            onChange={(expect) => change(suite, step.id, { expect })}
          />
        ) : (
          <Select
            label="How"
            value={String(step.clientSide ?? '')}
            options={WAYS}
            onChange={(way) => change(suite, step.id, { clientSide: way ? way === 'true' : undefined })}
          />
        )}
        <Checkbox
          label="Skip"
          checked={step.skip ?? false}
          onChange={(skip) => change(suite, step.id, { skip: skip || undefined })}
        />
        <Checkbox
          label="Include secrets"
          hint="A password or token that you type here is saved as a placeholder, unless this is on"
          checked={includesTypedSecrets.value}
          onChange={(checked) => {
            includesTypedSecrets.value = checked;
          }}
        />
      </div>
      <div>
        {isCall && (
          <Fold summary="Insert a value or operator">{() => <Snippets suite={suite} step={step} />}</Fold>
        )}
        <Fold
          summary={
            <>
              {isCall ? 'Tool, origin and timing' : 'Timing'}{' '}
              {foldedDrafts.some(({ error }) => error) && <Badge tone="danger" label="Not saved" />}
            </>
          }
          open={foldedDrafts.length > 0}
        >
          {() => (
            <div class="stack step-target">
              {isCall && (
                <>
                  <StoredField label="Tool" {...bind('tool')} />
                  <StoredField label="Origin" {...bind('origin')} placeholder="The site's own" />
                  <StoredField
                    label="Frame"
                    {...bind('frame')}
                    placeholder="The top page, or the only frame"
                  />
                </>
              )}
              <StoredField
                label="Wait, ms"
                {...bind('waitMs')}
                placeholder={`${DEFAULT_WAIT_MS}, for ${isCall ? 'the tool and for ' : ''}page checks`}
              />
              <StoredField
                label="Deadline, ms"
                {...bind('deadlineMs')}
                placeholder={`${DEFAULT_DEADLINE_MS}, ${isCall ? 'for its answer' : 'to get there'}`}
              />
            </div>
          )}
        </Fold>
      </div>
    </>
  );
}

export function StepPane({ suite, step }: StepProps): JSX.Element {
  const session = useSession();
  const run = suiteRunsOf(session).latest.value.get(suite.id);
  const report = stepActionsOf(session).reportOf(run, step);
  const missingValues = useMemo(
    () => findMissingValues(suite.steps)[suite.steps.indexOf(step)] ?? [],
    [suite, step],
  );
  // The last result stays on show while the step is edited to match it.
  const call = stepActionsOf(session).lastCallOf(suite, step.id);
  return (
    <>
      <StepHeader suite={suite} step={step} />
      <div class="pane stack">
        {report?.status === 'failed' ? (
          <Failures report={report} />
        ) : (
          missingValues.map((message) => (
            <p class="notice warning">
              <PageText text={message} />
            </p>
          ))
        )}
        <StepFields suite={suite} step={step} />
        {call && <CallResult key={call.id} call={call} />}
      </div>
    </>
  );
}
