import type { AuditReport } from '../../core/audit/report.ts';
import type { SuiteReport } from '../../core/suites/report.ts';

export interface CheckResult {
  audit: AuditReport;
  /** Empty if the top page could not be inspected. */
  suites: SuiteReport[];
  /** How long the page was given to register its tools. */
  waitedMs: number;
}

export const EXIT_CODES = { pass: 0, fail: 1, 'not-inspected': 2 } as const;

export interface CheckReport extends Partial<CheckResult> {
  format: 'webmcp-inspector/check';
  version: 1;
  /** The address that was asked for. The audit has the one that it led to. */
  url: string;
  verdict: keyof typeof EXIT_CODES;
  /** Why nothing could be inspected. */
  problem?: string;
}

function verdictOf({ audit, suites }: CheckResult, allowIncomplete: boolean): CheckReport['verdict'] {
  const hasFailed = suites.some(({ status }) => status === 'failed' || status === 'stopped');
  if (hasFailed || audit.verdict === 'fail') return 'fail';
  const isExcused = allowIncomplete && audit.tools > 0;
  return audit.verdict === 'pass' || isExcused ? 'pass' : 'not-inspected';
}

export function checkReportOf(
  url: string,
  outcome: CheckResult | { problem: string },
  allowIncomplete = false,
): CheckReport {
  const verdict = 'problem' in outcome ? 'not-inspected' : verdictOf(outcome, allowIncomplete);
  return { format: 'webmcp-inspector/check', version: 1, url, verdict, ...outcome };
}
