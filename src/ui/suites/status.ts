import { CircleCheck, CircleDashed, CircleMinus, CircleX, LoaderCircle, Square } from 'lucide-preact';
import type { Drift, StepReport, SuiteReport } from '../../core/suites/report.ts';
import { formatCount, formatDuration, plural } from '../../core/text/format.ts';
import type { BadgeProps } from '../parts/notice.tsx';

export const STATUS_BADGES: Record<StepReport['status'] | SuiteReport['status'], BadgeProps> = {
  pending: { tone: 'neutral', icon: CircleDashed, label: 'Waiting' },
  running: { tone: 'neutral', icon: LoaderCircle, label: 'Running' },
  passed: { tone: 'success', icon: CircleCheck, label: 'Passed' },
  failed: { tone: 'danger', icon: CircleX, label: 'Failed' },
  skipped: { tone: 'neutral', icon: CircleMinus, label: 'Skipped' },
  stopped: { tone: 'warning', icon: Square, label: 'Stopped' },
};

export function describeDrift(drift: readonly Drift[]): string {
  const breaking = drift.filter((change) => change.breaking).length;
  if (breaking > 0) return plural(breaking, 'breaking change');
  const uncompared = drift.filter(({ absence }) => absence === 'not-compared').length;
  if (uncompared > 0) return `${plural(uncompared, 'tool')} not compared`;
  return drift.length > 0 ? plural(drift.length, 'harmless change') : 'tools unchanged';
}

/** `3 passed, 1 failed · tools unchanged · 1.2 s`. */
export function describeRun({ status, problem, steps, drift, durationMs }: SuiteReport): string {
  if (problem) return problem;
  if (status === 'skipped') return 'There is no step to run, and no snapshot.';
  const counts = (['passed', 'failed', 'skipped'] as const)
    .map((kind) => [kind, steps.filter((step) => step.status === kind).length] as const)
    .filter(([, count]) => count > 0)
    .map(([kind, count]) => `${formatCount(count)} ${kind}`);
  return [counts.join(', '), drift && describeDrift(drift), formatDuration(durationMs)]
    .filter(Boolean)
    .join(' · ');
}
