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

export function pendingReport({ id, tool, origin }: Step, site: string): StepReport {
  return { id, tool, origin: absoluteOrigin(origin, site), status: 'pending', failures: [] };
}

/** Later steps depend on earlier ones, so a failure ends the run by default. A step that is only over budget did its work. */
function endsRun({ kind }: StepFailure, { keepGoing }: Suite): boolean {
  return kind !== 'budget' && (!keepGoing || kind === 'unknown' || kind === 'declined');
}

/** Runs a suite's steps in order. Those that it does not get to are not reported. */
export async function runSteps<Tool extends Target>(
  suite: Suite,
  driver: Driver<Tool>,
  { signal, secrets, mutedRules = [], onStep }: StepOptions,
): Promise<void> {
  const known = new Set(Object.values(secrets).flatMap((secret) => secret || []));
  const run: Run<Tool> = { driver, signal, secrets, mutedRules, results: new Map(), known };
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
