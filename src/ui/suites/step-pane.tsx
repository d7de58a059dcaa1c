import { ArrowDown, ArrowUp, CopyPlus, Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { type FieldName, findMissingValues } from '../../core/suites/step-fields.ts';
import {
  DEFAULT_DEADLINE_MS,
  DEFAULT_WAIT_MS,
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
  const at = (name: FieldName): FieldKey => ({ site, suiteId: suite.id, stepId: step.id, name });
  const foldedDrafts = draftsOf(suite.id).filter(
    ({ field }) => field.stepId === step.id && field.name !== 'input' && field.name !== 'result',
  );
  return (
    <>
      <div class="step-json">
        <StoredField label="Input" field={at('input')} value={step.input} multiline="json" />
        <StoredField
          label="Result must match"
          field={at('result')}
          value={step.result}
          multiline="json"
          placeholder="Any result"
        />
      </div>
      <div class="row wrap step-options">
        <Select
          label="Expect"
          value={step.expect}
          options={OUTCOMES}
          onChange={(expect) => change(suite, step.id, { expect })}
        />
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
        <Fold summary="Insert a value or operator">{() => <Snippets suite={suite} step={step} />}</Fold>
        <Fold
          summary={
            <>
              Tool, origin and timing{' '}
              {foldedDrafts.some(({ error }) => error) && <Badge tone="danger" label="Not saved" />}
            </>
          }
          open={foldedDrafts.length > 0}
        >
          {() => (
            <div class="stack step-target">
              <StoredField label="Tool" field={at('tool')} value={step.tool} />
              <StoredField
                label="Origin"
                field={at('origin')}
                value={step.origin}
                placeholder="The site's own"
              />
              <StoredField
                label="Frame"
                field={at('frame')}
                value={step.frame}
                placeholder="The top page, else the only one"
              />
              <StoredField
                label="Wait, ms"
                field={at('waitMs')}
                value={step.waitMs}
                placeholder={`${DEFAULT_WAIT_MS}, for the tool to appear`}
              />
              <StoredField
                label="Deadline, ms"
                field={at('deadlineMs')}
                value={step.deadlineMs}
                placeholder={`${DEFAULT_DEADLINE_MS}, for its answer`}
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
