import { Play, Square } from 'lucide-preact';
import type { JSX } from 'preact';
import { originLabel } from '../../core/model/frame-label.ts';
import type { SuiteReport } from '../../core/suites/report.ts';
import type { StoredSuite } from '../../core/suites/suite.ts';
import { formatCount } from '../../core/text/format.ts';
import { isOutdated, suiteRunsOf } from '../../state/suites/runs.ts';
import { suiteStarterOf } from '../../state/suites/start.ts';
import { suitesViewStore } from '../../state/suites/view-store.ts';
import { useSession } from '../context.ts';
import { Badge } from '../parts/notice.tsx';
import { PageText } from '../parts/page-text.tsx';
import { singlePress } from '../parts/single-press.ts';
import { describeRun, STATUS_BADGES } from './status.ts';

/** Separate from Run, so that a click just after the run ends cannot start another. */
export function StopButton(): JSX.Element | null {
  const { isRunning, stop } = suiteRunsOf(useSession());
  if (!isRunning.value) return null;
  return (
    <button type="button" onClick={stop}>
      <Square aria-hidden />
      Stop
    </button>
  );
}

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

export function RunBar({ suite }: { suite: StoredSuite }): JSX.Element {
  const session = useSession();
  const { latest, isRunning } = suiteRunsOf(session);
  const run = latest.value.get(suite.id);
  const isEdited = run && isOutdated(run, suite);
  const report = isEdited ? undefined : run?.report;
  const tabSite = session.frames.top.value?.origin;
  const isElsewhere = tabSite !== undefined && tabSite !== suitesViewStore(session).site.value;
  const hasEnded = report && report.status !== 'running';
  return (
    <div class="row suite-run">
      <button
        type="button"
        class="primary"
        aria-disabled={isRunning.value}
        aria-keyshortcuts="Control+Enter Meta+Enter"
        {...singlePress(() => suiteStarterOf(session).start([suite.id]))}
      >
        <Play aria-hidden />
        Run
      </button>
      <StopButton />
      {report && !hasEnded && <Progress report={report} />}
      <span class="row" role="status" aria-label="Last run">
        {hasEnded && <Badge {...STATUS_BADGES[report.status]} />}{' '}
        {hasEnded && <span class="muted">{describeRun(report)}</span>}
        {isEdited && <span class="muted">changed since the last run</span>}
        {isElsewhere && !isRunning.value && (
          <span class="muted truncate">
            <PageText text={`on ${originLabel(report?.site ?? tabSite)}`} />
          </span>
        )}
      </span>
    </div>
  );
}
