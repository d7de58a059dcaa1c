import { describeCounts } from '../audit/summary.ts';
import type { ProbeReport, ReportedProbe } from '../probes/report.ts';
import { describeAnswers } from '../probes/result.ts';
import { plural } from '../text/format.ts';
import type { CheckReport, CheckVerdict, PageReport } from './report.ts';

const SIGN_IN_HINT = 'This looks like a sign-in page. To check what lies behind it, pass --storage-state.';

export const CHECK_VERDICTS: Record<CheckVerdict, string> = {
  pass: 'Pass',
  fail: 'Fail',
  'not-inspected': 'Could not inspect',
};

/** What there is to say of a page besides its tools. */
export function remarkOn({ status, problem, looksLikeSignIn }: PageReport): string | undefined {
  if (status !== 'inspected') return `${status === 'skipped' ? 'Skipped' : 'Not inspected'}. ${problem}`;
  return looksLikeSignIn ? SIGN_IN_HINT : undefined;
}

/** The causes of a failure that neither an error nor a step shows. */
export function gateFailures({ audit, failOn, required = [] }: CheckReport): string[] {
  const missing = required.filter(({ found }) => !found);
  const warnings = failOn === 'warning' ? (audit?.counts.warning ?? 0) : 0;
  return [
    ...missing.map(({ tool }) => `The required tool ${tool} is on none of the pages that were inspected.`),
    ...(warnings > 0 ? [`With --fail-on warning, the check fails on ${plural(warnings, 'warning')}.`] : []),
  ];
}

/** `1 error, 2 notes in 10 tools on 4 pages`. */
export function describeScope({ audit, pages = [] }: CheckReport): string {
  if (!audit) return '';
  const inspected = pages.filter(({ status }) => status === 'inspected').length;
  return `${describeCounts(audit.counts)} in ${plural(audit.tools, 'tool')} on ${plural(inspected, 'page')}`;
}

/** `1 fault in 4 probes: 3 accepted, 1 threw.`, or why there were none. */
export function describeProbing({ probes, reason }: ProbeReport): string {
  const faults = probes.filter(({ isFault }) => isFault).length;
  const tally =
    probes.length > 0
      ? `${plural(faults, 'fault')} in ${plural(probes.length, 'probe')}: ${describeAnswers(probes)}.`
      : 'Not probed.';
  return reason ? `${tally} ${reason}` : tally;
}

export function probeName({ parameter, label }: ReportedProbe): string {
  return parameter ? `${parameter}: ${label}` : label;
}
