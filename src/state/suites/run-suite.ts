import { effect } from '@preact/signals';
import { ACCESS_ADVICE } from '../../core/model/access-advice.ts';
import type { Tool } from '../../core/model/tool.ts';
import { compareSnapshot } from '../../core/suites/drift.ts';
import type { Secrets } from '../../core/suites/fill.ts';
import type { SuiteReport } from '../../core/suites/report.ts';
import { goToStart, pendingReport, runSteps } from '../../core/suites/run-steps.ts';
import { reloadsFirst, type Suite } from '../../core/suites/suite.ts';
import { connectedSite, loadAfresh } from '../session/page-load.ts';
import type { Session } from '../session/session.ts';
import { createDriver } from './driver.ts';

export interface SuiteOptions {
  signal?: AbortSignal;
  /** By placeholder name. `secretsFromEnvironment` makes these of a process's variables. */
  secrets?: Secrets;
  /** Audit rules. A budget whose rule is muted fails no step. */
  mutedRules?: readonly string[];
  onProgress?(report: SuiteReport): void;
  /** Where a suite with `reload` and no `url` begins, for when an earlier suite may have left that page. */
  startAddress?: string;
  /** The origin that steps are relative to. By default, the top page's once the suite begins. */
  site?: string;
  /** Gets every definition that was on the page during the run. */
  onToolsSeen?(tools: Tool[]): void;
}

/** Collects the tools that pass through the page until the signal aborts. */
function collectTools({ frames }: Session, lifetime: AbortSignal): () => Tool[] {
  const seen = new Set<Tool>();
  const read = (): Tool[] => {
    for (const tool of frames.tools.value) seen.add(tool);
    return [...seen];
  };
  lifetime.addEventListener(
    'abort',
    effect(() => void read()),
  );
  return read;
}

function statusOf({ problem, steps, drift }: SuiteReport): SuiteReport['status'] {
  const hasFailed =
    steps.some(({ status }) => status === 'failed') || drift?.some(({ breaking }) => breaking);
  if (problem || hasFailed) return 'failed';
  return drift || steps.some(({ status }) => status === 'passed') ? 'passed' : 'skipped';
}

/** Runs a suite on the session's tab. A consequential step needs the session's consent. */
export async function runSuite(
  session: Session,
  suite: Suite,
  options: SuiteOptions = {},
): Promise<SuiteReport> {
  const { signal, secrets = {}, mutedRules, onProgress, startAddress, onToolsSeen } = options;
  const stop = AbortSignal.any(signal ? [signal, session.lifetime] : [session.lifetime]);
  const start = performance.now();
  const reportFor = (site: string): SuiteReport => ({
    name: suite.name,
    site,
    status: 'running',
    steps: suite.steps.map((step) => pendingReport(step, site)),
    durationMs: 0,
  });
  let report = reportFor(session.frames.top.peek()?.origin ?? '');
  const update = (change: Partial<SuiteReport>): void => {
    report = { ...report, ...change, durationMs: performance.now() - start };
    onProgress?.(report);
  };

  async function runOnPage(lifetime: AbortSignal): Promise<void> {
    const { access } = session.frames.status.peek();
    if (access === 'restricted' || access === 'disconnected')
      return update({ problem: ACCESS_ADVICE[access].cause });
    const isLoaded =
      suite.url !== undefined || !suite.reload || (await loadAfresh(session, stop, startAddress));
    const topSite = isLoaded ? await connectedSite(session, stop) : undefined;
    if (topSite === undefined)
      return update({ problem: stop.aborted ? undefined : 'The page did not load.' });

    const { site = topSite } = options;
    update(reportFor(site));
    const driver = createDriver(session, site, lifetime);
    const problem =
      suite.url && (await goToStart(suite.url, reloadsFirst(suite), driver, { signal: stop, secrets }));
    if (problem) return update({ problem: stop.aborted ? undefined : problem });

    const seen = collectTools(session, lifetime);
    await runSteps(suite, driver, {
      mutedRules,
      signal: stop,
      secrets,
      onStep: (step, index) => update({ steps: report.steps.with(index, step) }),
    });
    const drift = suite.snapshot && (await compareSnapshot(suite.snapshot, report.steps, driver, seen, stop));
    if (!stop.aborted) update({ drift });
    onToolsSeen?.(seen());
  }

  const running = new AbortController();
  update({});
  if (!stop.aborted) await runOnPage(running.signal).finally(() => running.abort());
  update({
    status: stop.aborted ? 'stopped' : statusOf(report),
    steps: report.steps.map((step) =>
      step.durationMs === undefined ? { ...step, status: 'skipped' } : step,
    ),
  });
  return report;
}
