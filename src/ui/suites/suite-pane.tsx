import { Settings2, Signpost } from 'lucide-preact';
import type { JSX } from 'preact';
import type { StoredSuite } from '../../core/suites/suite.ts';
import { suiteRunsOf } from '../../state/suites/runs.ts';
import { stepActionsOf } from '../../state/suites/steps.ts';
import { SETTINGS, suitesViewStore } from '../../state/suites/view-store.ts';
import { useSession } from '../context.ts';
import { BackButton, IconButton } from '../parts/buttons.tsx';
import { isNarrow } from '../parts/layout.ts';
import { PageText } from '../parts/page-text.tsx';
import { SplitView } from '../parts/split-view.tsx';
import { Failures } from './failures.tsx';
import { RunBar } from './run-bar.tsx';
import { SnapshotPane } from './snapshot-pane.tsx';
import { StepList } from './step-list.tsx';
import { StepPane } from './step-pane.tsx';
import { SuiteSettings } from './suite-settings.tsx';
import { UndoButton } from './undo-button.tsx';

/** Where the steps hide their detail, the first failure is shown above them. */
function FirstFailure({ suite }: { suite: StoredSuite }): JSX.Element | null {
  const session = useSession();
  const run = suiteRunsOf(session).latest.value.get(suite.id);
  const failedId = run?.report.steps.find(({ status }) => status === 'failed')?.id;
  const index = suite.steps.findIndex(({ id }) => id === failedId);
  const step = suite.steps[index];
  const report = step && stepActionsOf(session).reportOf(run, step);
  if (!report) return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
    <section class="first-failure" aria-label="First failure" tabIndex={0}>
      <Failures
        report={{ ...report, failures: report.failures.slice(0, 1) }}
        prefix={`Step ${index + 1}: `}
      />
    </section>
  );
}

export function SuitePane({ suite }: { suite: StoredSuite }): JSX.Element {
  const { partId, isPartOpen, isSuiteOpen, openPart } = suitesViewStore(useSession());
  const { addGoto } = stepActionsOf(useSession());
  const step = suite.steps.find(({ id }) => id === partId.value);
  const hidesSteps = isNarrow.value && isPartOpen.value;
  const goBack = (): void => {
    (hidesSteps ? isPartOpen : isSuiteOpen).value = false;
  };
  const Whole = partId.value === SETTINGS ? SuiteSettings : SnapshotPane;
  return (
    <>
      <div class="toolbar detail-header suite-header">
        <BackButton label={hidesSteps ? 'All steps' : 'All suites'} onClick={goBack} />
        <h2 class="truncate">
          <PageText text={suite.name} />
        </h2>
        {!isNarrow.value && <RunBar suite={suite} />}
        {isNarrow.value && <UndoButton />}
        <IconButton label="Add a goto step" caption="Goto" icon={Signpost} onClick={() => addGoto(suite)} />
        <IconButton label="Suite settings" icon={Settings2} onClick={() => openPart(SETTINGS)} />
      </div>
      {isNarrow.value && <RunBar suite={suite} />}
      {isNarrow.value && !hidesSteps && <FirstFailure suite={suite} />}
      <SplitView
        class="suite-parts"
        isOpen={isPartOpen}
        list={<StepList suite={suite} />}
        detail={step ? <StepPane key={step.id} suite={suite} step={step} /> : <Whole suite={suite} />}
      />
    </>
  );
}
