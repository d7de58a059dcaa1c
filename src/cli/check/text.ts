import { groupBy } from '../../core/audit/group-by.ts';
import {
  type AuditReport,
  describeCoverage,
  evidenceOf,
  locationOf,
  type ReportedFinding,
  UNTRUSTED_LABEL,
} from '../../core/audit/report.ts';
import { describeCounts, LEVEL_NOUNS, VERDICT_LABELS } from '../../core/audit/summary.ts';
import { writeAllowance } from '../../core/model/allow-list.ts';
import { type Drift, describeFailure, type StepReport, type SuiteReport } from '../../core/suites/report.ts';
import { formatDuration, plural } from '../../core/text/format.ts';
import { inline, quoted } from './log-text.ts';
import type { CheckReport } from './report.ts';

const VERDICTS = { pass: 'PASS', fail: 'FAIL', 'not-inspected': 'COULD NOT INSPECT' };
/** Of one rule. The other formats have them all. */
const LISTED_FINDINGS = 20;

const framed = (lines: string[], untrusted?: boolean): string[] =>
  untrusted && lines.length > 0 ? [`    ${UNTRUSTED_LABEL}`, ...lines] : lines;

export function findingLines(finding: ReportedFinding): string[] {
  const { level, message, untrusted } = finding;
  return [
    `  ${LEVEL_NOUNS[level]}: ${inline(locationOf(finding))}: ${message}`,
    ...framed(quoted(evidenceOf(finding)), untrusted),
  ];
}

export function failureLines({ failures, untrusted, tool, origin }: StepReport, site: string): string[] {
  const lines = framed(
    failures.flatMap((failure) => quoted(describeFailure(failure))),
    untrusted,
  );
  if (!failures.some(({ kind }) => kind === 'declined')) return lines;
  return [...lines, `    To let it run, pass --allow ${inline(writeAllowance(tool, origin, site))}`];
}

export function driftLine({ breaking, absence, tool, message }: Drift): string {
  const kind = absence === 'not-compared' ? 'not compared' : `${breaking ? 'breaking' : 'harmless'} drift`;
  return `  ${kind}: ${inline(`${tool}: ${message}`)}`;
}

function ruleLines(findings: [ReportedFinding, ...ReportedFinding[]]): string[] {
  const [{ title, rule, why, fix }] = findings;
  const unlisted = findings.length - LISTED_FINDINGS;
  return [
    `${title} [${rule}]`,
    ...findings.slice(0, LISTED_FINDINGS).flatMap(findingLines),
    ...(unlisted > 0 ? [`  And ${plural(unlisted, 'more finding')}. --format json lists them all.`] : []),
    `  Why: ${why}`,
    `  Fix: ${fix}`,
  ];
}

function auditBlocks({ findings, notInspected, muted }: AuditReport): string[][] {
  const titled = (title: string, lines: string[]): string[] => (lines.length > 0 ? [title, ...lines] : []);
  return [
    ...[...groupBy(findings, ({ rule }) => rule).values()].map(ruleLines),
    titled(
      'Not inspected',
      notInspected.map(({ subject, reason }) => `  - ${inline(`${subject}: ${reason}`)}`),
    ),
    titled(
      'Muted',
      muted.map(({ rule, findings: count }) => `  - ${rule}: ${plural(count, 'finding')}`),
    ),
  ];
}

function suiteLines({ name, site, status, problem, steps, drift = [] }: SuiteReport): string[] {
  return [
    `Suite "${inline(name)}": ${status}`,
    ...quoted(problem ?? ''),
    ...steps.flatMap((step, index) => {
      const time = step.durationMs === undefined ? '' : ` (${formatDuration(step.durationMs)})`;
      return [
        `  ${step.status.padEnd(7)} ${index + 1}. ${inline(step.tool)}${time}`,
        ...failureLines(step, site),
      ];
    }),
    ...drift.map(driftLine),
  ];
}

function totals({ url, audit, suites = [], waitedMs = 0 }: CheckReport): string[] {
  if (!audit) return [];
  const statuses = [...groupBy(suites, ({ status }) => status)].map(
    ([status, { length }]) => `${length} ${status}`,
  );
  return [
    ...(audit.url && audit.url !== url ? [`The address led to ${inline(audit.url)}`] : []),
    `Audit: ${VERDICT_LABELS[audit.verdict].toLowerCase()}, ${describeCounts(audit.counts)}. ${describeCoverage(audit.tools, audit.calls)}, after waiting ${formatDuration(waitedMs)} for tools.`,
    ...(suites.length > 0 ? [`Suites: ${statuses.join(', ')}.`] : []),
  ];
}

/** The verdict comes last, where a terminal or a CI log leaves the reader. */
export function reportAsText(report: CheckReport): string {
  const { url, verdict, problem = '', audit, suites = [] } = report;
  const blocks = [
    ...(audit ? auditBlocks(audit) : []),
    ...suites.map(suiteLines),
    [...totals(report), `${VERDICTS[verdict]} ${inline(url)}`, ...quoted(problem)],
  ];
  return `${blocks
    .filter(({ length }) => length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n')}\n`;
}
