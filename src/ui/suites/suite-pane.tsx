import { Play, Settings2, Square } from 'lucide-preact';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { formatCount } from '../../core/format.ts';
import { originLabel } from '../../core/frame-label.ts';
import type { SuiteReport } from '../../core/suites/report.ts';
import type { StoredSuite } from '../../core/suites/suite.ts';
import { suiteRunsOf } from '../../state/suite-runs.ts';
import { suiteStarterOf } from '../../state/suite-start.ts';
import { SETTINGS, SNAPSHOT, suitesBrowserOf } from '../../state/suites-browser.ts';
import { useSession } from '../context.ts';
import { BackButton, IconButton } from '../parts/buttons.tsx';
import { isNarrow } from '../parts/layout.ts';
import { Badge } from '../parts/notice.tsx';
import { PageText } from '../parts/page-text.tsx';
import { SplitView } from '../parts/split-view.tsx';
import { Failures } from './failures.tsx';
import { SnapshotPane } from './snapshot-pane.tsx';
import { describeRun, STATUS_BADGES } from './status.ts';
import { StepList } from './step-list.tsx';
import { StepPane } from './step-pane.tsx';
import { SuiteSettings } from './suite-settings.tsx';
import { UndoButton } from './undo-button.tsx';

function Progress({ report: { steps } }: { report: SuiteReport }): JSX.Element {
  const done = steps.filter(({ status }) => status !== 'pending' && status !== 'running').length;
  return (
    <>
      <progress
        class="grow"
        aria-label="Steps done"
        max={steps.length}
        value={steps.length > 0 ? done : undefined}
      />
      <span class="meter">
        {formatCount(done)} / {formatCount(steps.length)}
      </span>
    </>
  );
}

function RunBar({ suite }: { suite: StoredSuite }): JSX.Element {
  const session = useSession();
  const { latest, isRunning, stop } = suiteRunsOf(session);
  const report = latest.value.get(suite.id)?.report;
  const tabSite = session.frames.top.value?.origin;
  const isElsewhere = tabSite !== undefined && tabSite !== suitesBrowserOf(session).site.value;
  const runButton = useRef<HTMLButtonElement>(null);
  const stopRun = (): void => {
    stop();
    runButton.current?.focus();
  };
  const hasEnded = report && report.status !== 'running';
  return (
    <div class="row suite-run">
      {/* Two buttons, so that a late click on Stop cannot start the run again. */}
      <button
        type="button"
        ref={runButton}
        class="primary"
        aria-disabled={isRunning.value}
        aria-keyshortcuts="Control+Enter Meta+Enter"
        onClick={() => suiteStarterOf(session).start([suite.id])}
      >
        <Play aria-hidden />
        Run
      </button>
      {isRunning.value && (
        <button type="button" onClick={stopRun}>
          <Square aria-hidden />
          Stop
        </button>
      )}
      {report && !hasEnded && <Progress report={report} />}
      <span class="row suite-verdict" role="status" aria-label="Last run">
        {hasEnded && <Badge {...STATUS_BADGES[report.status]} />}{' '}
        {hasEnded && <span class="muted">{describeRun(report)}</span>}
        {isElsewhere && !isRunning.value && (
          <span class="muted truncate">
            <PageText text={`on ${originLabel(report?.site ?? tabSite)}`} />
          </span>
        )}
      </span>
    </div>
  );
}

/** Where the steps hide their detail, the first failure is shown above them. */
function FirstFailure({ suite }: { suite: StoredSuite }): JSX.Element | null {
  const steps = suiteRunsOf(useSession()).latest.value.get(suite.id)?.report.steps ?? [];
  const index = steps.findIndex(({ status }) => status === 'failed');
  const step = steps[index];
  if (!step) return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
    <section class="first-failure" aria-label="First failure" tabIndex={0}>
      <Failures report={{ ...step, failures: step.failures.slice(0, 1) }} prefix={`Step ${index + 1}: `} />
    </section>
  );
}

export function SuitePane({ suite }: { suite: StoredSuite }): JSX.Element {
  const { partId, isPartOpen, isSuiteOpen, openPart } = suitesBrowserOf(useSession());
  const isKnown =
    partId.value === SETTINGS ||
    partId.value === SNAPSHOT ||
    suite.steps.some(({ id }) => id === partId.value);
  const shownId = isKnown ? (partId.value as string) : (suite.steps[0]?.id ?? SNAPSHOT);
  const step = suite.steps.find(({ id }) => id === shownId);
  const hidesSteps = isNarrow.value && isPartOpen.value;
  const goBack = (): void => {
    (hidesSteps ? isPartOpen : isSuiteOpen).value = false;
  };
  const Whole = shownId === SETTINGS ? SuiteSettings : SnapshotPane;
  return (
    <>
      <div class="toolbar detail-header suite-header">
        <BackButton label={hidesSteps ? 'All steps' : 'All suites'} onClick={goBack} />
        <h2 class="truncate">
          <PageText text={suite.name} />
        </h2>
        {!isNarrow.value && <RunBar suite={suite} />}
        {isNarrow.value && <UndoButton />}
        <IconButton label="Suite settings" icon={Settings2} onClick={() => openPart(SETTINGS)} />
      </div>
      {isNarrow.value && <RunBar suite={suite} />}
      {isNarrow.value && !hidesSteps && <FirstFailure suite={suite} />}
      <SplitView
        class="suite-parts"
        isOpen={isPartOpen}
        list={<StepList suite={suite} selectedId={shownId} />}
        detail={step ? <StepPane key={step.id} suite={suite} step={step} /> : <Whole suite={suite} />}
      />
    </>
  );
}
