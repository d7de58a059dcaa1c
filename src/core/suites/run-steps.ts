import { maskText } from '../secrets/secrets.ts';
import type { Driver, Target } from './driver.ts';
import type { Secrets } from './fill.ts';
import type { Run } from './reach-tool.ts';
import type { StepFailure, StepReport } from './report.ts';
import { runStep } from './run-step.ts';
import type { Step, Suite } from './suite.ts';
import { absoluteOrigin } from './target.ts';

export interface StepOptions {
  signal: AbortSignal;
  secrets: Secrets;
  /** Audit rules. A budget whose rule is muted fails no step. */
  mutedRules?: readonly string[];
  /** As each step begins, and as it ends. */
  onStep(report: StepReport, index: number): void;
}

export function pendingReport({ id, tool, goto, origin }: Step, site: string): StepReport {
  return {
    id,
    tool: tool ?? maskText(`goto ${goto}`),
    origin: absoluteOrigin(origin, site),
    status: 'pending',
    failures: [],
  };
}

/** Later steps depend on earlier ones, so a failure ends the run by default. A step that is only over budget did its work. */
function endsRun({ kind }: StepFailure, { keepGoing }: Suite): boolean {
  return (
    kind !== 'budget' && (!keepGoing || kind === 'unknown' || kind === 'declined' || kind === 'navigation')
  );
}

function newRun<Tool extends Target>(
  driver: Driver<Tool>,
  { signal, secrets, mutedRules = [] }: Omit<StepOptions, 'onStep'>,
): Run<Tool> {
  const known = new Set(Object.values(secrets).flatMap((secret) => secret || []));
  return { driver, signal, secrets, mutedRules, results: new Map(), known };
}

/** Takes the tab to a suite's `url`. Gives the reason if the suite cannot begin there. */
export async function goToStart<Tool extends Target>(
  url: string,
  reload: boolean,
  driver: Driver<Tool>,
  { signal, secrets }: Pick<StepOptions, 'signal' | 'secrets'>,
): Promise<string | undefined> {
  const step = { id: 'start', goto: url, clientSide: reload ? false : undefined };
  const { failures } = await runStep(step, newRun(driver, { signal, secrets }));
  return failures[0]?.message;
}

/** Runs a suite's steps in order. Those that it does not get to are not reported. */
export async function runSteps<Tool extends Target>(
  suite: Suite,
  driver: Driver<Tool>,
  options: StepOptions,
): Promise<void> {
  const { signal, onStep } = options;
  const run = newRun(driver, options);
  for (const [index, step] of suite.steps.entries()) {
    if (signal.aborted) return;
    const report = pendingReport(step, driver.site);
    onStep({ ...report, status: step.skip ? 'skipped' : 'running' }, index);
    if (step.skip) continue;

    const start = performance.now();
    const findings = await runStep(step, run);
    const { failures, callId } = findings;
    if (signal.aborted && callId === undefined) return;
    const status = failures.length > 0 ? 'failed' : 'passed';
    onStep({ ...report, ...findings, status, durationMs: performance.now() - start }, index);
    if (failures.some((failure) => endsRun(failure, suite))) return;
  }
}
