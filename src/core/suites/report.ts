import { revealHidden } from '../text/hidden-characters.ts';

export interface StepFailure {
  /** `declined`: a consequential tool was not confirmed. `unknown`: the tool may have run. */
  kind: 'not-run' | 'declined' | 'unknown' | 'outcome' | 'mismatch' | 'budget' | 'navigation' | 'page';
  message: string;
  expected?: string;
  actual?: string;
}

export interface StepReport {
  id: string;
  /** For a goto step, `goto` and its address. No tool's name has a space. */
  tool: string;
  origin: string;
  status: 'pending' | 'running' | 'passed' | 'failed' | 'skipped';
  failures: StepFailure[];
  /** The call's id in the timeline, once it was sent. */
  callId?: string;
  durationMs?: number;
  /** The failures may quote what an untrusted-content tool returned. */
  untrusted?: boolean;
  /** The step waited for its tool, which did not appear. */
  toolMissing?: boolean;
}

export interface Drift {
  tool: string;
  origin: string;
  /** A call that worked before may now fail, or run without a question. It fails the run. */
  breaking: boolean;
  /** Why the run has no definition of the tool: it is gone, or the run may not have reached its screen. */
  absence?: 'gone' | 'not-compared';
  message: string;
}

/** A comparison that left tools out has not passed. */
export function statusOfDrift(drift: readonly Drift[]): 'failed' | 'skipped' | 'passed' {
  if (drift.some(({ breaking }) => breaking)) return 'failed';
  return drift.some(({ absence }) => absence === 'not-compared') ? 'skipped' : 'passed';
}

/** Plain data, with secrets masked. Its texts quote the page, so show them only as text. */
export interface SuiteReport {
  name: string;
  /** The origin that the suite ran on. */
  site: string;
  /** `skipped`: it has no step to run and no snapshot. */
  status: 'running' | 'passed' | 'failed' | 'stopped' | 'skipped';
  /** Why the run could not begin. */
  problem?: string;
  steps: StepReport[];
  /** Missing if there is no snapshot, or the run did not get that far. */
  drift?: Drift[];
  durationMs: number;
}

/** One line, fit for a terminal. */
export function describeFailure({ message, expected, actual }: StepFailure): string {
  const comparison = expected === undefined ? '' : ` Expected: ${expected}. Actual: ${actual}.`;
  return revealHidden(message + comparison);
}
