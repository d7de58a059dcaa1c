import { groupBy } from '../../core/audit/group-by.ts';
import { writeMute } from '../../core/audit/mutes.ts';
import {
  type AuditReport,
  describeCoverage,
  evidenceOf,
  locationOf,
  type ReportedFinding,
  UNTRUSTED_LABEL,
} from '../../core/audit/report.ts';
import { describeCounts, LEVEL_NOUNS, VERDICT_LABELS } from '../../core/audit/summary.ts';
import { type CheckReport, type PageReport, shortAddress } from '../../core/check/report.ts';
import {
  CHECK_VERDICTS,
  describeProbing,
  gateFailures,
  probeName,
  remarkOn,
} from '../../core/check/wording.ts';
import { writeAllowance } from '../../core/model/allow-list.ts';
import type { ProbeReport } from '../../core/probes/report.ts';
import { describeCoverage as describeSiteCoverage } from '../../core/site/site-tools.ts';
import { type Drift, describeFailure, type StepReport, type SuiteReport } from '../../core/suites/report.ts';
import { formatCount, formatDuration, plural } from '../../core/text/format.ts';
import { inline, quoted } from './log-text.ts';

/** Of one rule. The other formats have them all. */
const LISTED_FINDINGS = 20;

/** Of the names in one line, likewise. */
const LISTED_NAMES = 20;

function listed(names: readonly string[]): string {
  const more = names.length - LISTED_NAMES;
  return inline(names.slice(0, LISTED_NAMES).join(', ') + (more > 0 ? ` and ${formatCount(more)} more` : ''));
}

export const titled = (title: string, lines: string[]): string[] =>
  lines.length > 0 ? [title, ...lines] : [];

export const framed = (lines: string[], untrusted?: boolean): string[] =>
  untrusted && lines.length > 0 ? [`    ${UNTRUSTED_LABEL}`, ...lines] : lines;

/** The pages that findings are about. */
type Site = Pick<CheckReport, 'url' | 'pages'>;
const ONE_PAGE: Site = { url: '' };

export function findingLines(finding: ReportedFinding, { url, pages: all = [] }: Site): string[] {
  const { level, message, untrusted, pages = [] } = finding;
  const places = all.length > 1 ? pages.map((page) => shortAddress(page, url)) : [];
  return [
    `  ${LEVEL_NOUNS[level]}: ${inline(locationOf(finding))}: ${message}`,
    ...framed(quoted(evidenceOf(finding)), untrusted),
    ...(places.length > 0 ? [`    On ${listed(places)}`] : []),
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

function ruleLines(findings: [ReportedFinding, ...ReportedFinding[]], report: Site): string[] {
  const [{ title, rule, why, fix }] = findings;
  const unlisted = findings.length - LISTED_FINDINGS;
  return [
    `${title} [${rule}]`,
    ...findings.slice(0, LISTED_FINDINGS).flatMap((finding) => findingLines(finding, report)),
    ...(unlisted > 0 ? [`  And ${plural(unlisted, 'more finding')}. --format json lists them all.`] : []),
    `  Why: ${why}`,
    `  Fix: ${fix}`,
  ];
}

export function auditBlocks(
  { findings = [], notInspected = [], muted = [] }: Partial<AuditReport>,
  report = ONE_PAGE,
): string[][] {
  return [
    ...[...groupBy(findings, ({ rule }) => rule).values()].map((group) => ruleLines(group, report)),
    titled(
      'Not inspected',
      notInspected.map(({ subject, reason }) => `  - ${inline(`${subject}: ${reason}`)}`),
    ),
    titled(
      'Muted',
      muted.map((mute) => `  - ${inline(writeMute(mute))}: ${plural(mute.findings, 'finding')}`),
    ),
  ];
}

export function suiteLines({ name, site, status, problem, steps, drift = [] }: SuiteReport): string[] {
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

export function pageLines(page: PageReport, home: string): string[] {
  const { url, finalUrl = url, status, tools } = page;
  const address = [...new Set([url, finalUrl])].map((one) => shortAddress(one, home)).join(' led to ');
  const contents =
    tools.length > 0
      ? `${plural(tools.length, 'tool')}: ${listed(tools.map(({ name }) => name))}`
      : 'No tools';
  const remark = remarkOn(page);
  return [
    `  ${inline(address)}`,
    ...(status === 'inspected' ? [`    ${contents}`] : []),
    ...(remark ? [`    ${inline(remark)}`] : []),
  ];
}

export function probeLines(report: ProbeReport): string[] {
  const faults = report.probes.filter(({ isFault }) => isFault);
  return [
    `  ${inline(`${report.tool}: ${describeProbing(report)}`)}`,
    ...faults.map((probe) => `    ${probe.answer}: ${inline(probeName(probe))}`),
  ];
}

export function coverageLines({ coverage, tools = [] }: CheckReport): string[] {
  if (!coverage) return [];
  const uncalled =
    coverage.called > 0 ? tools.filter(({ wasCalled }) => !wasCalled).map(({ name }) => name) : [];
  return [
    `Tools: ${describeSiteCoverage(coverage)}.${uncalled.length > 0 ? ` Not called: ${listed(uncalled)}.` : ''}`,
  ];
}

function totals({ url, audit, suites = [], pages = [], waitedMs = 0 }: CheckReport): string[] {
  if (!audit) return [];
  const statuses = [...groupBy(suites, ({ status }) => status)].map(
    ([status, { length }]) => `${length} ${status}`,
  );
  return [
    ...(audit.url && audit.url !== url ? [`The address led to ${inline(audit.url)}`] : []),
    `Audit: ${VERDICT_LABELS[audit.verdict].toLowerCase()}, ${describeCounts(audit.counts)}. ${describeCoverage(audit.tools, audit.calls)}${pages.length > 1 ? ` on ${plural(pages.filter(({ status }) => status === 'inspected').length, 'page')}` : `, after waiting ${formatDuration(waitedMs)} for tools`}.`,
    ...(suites.length > 0 ? [`Suites: ${statuses.join(', ')}.`] : []),
  ];
}

export const joinBlocks = (blocks: string[][]): string =>
  `${blocks
    .filter(({ length }) => length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n')}\n`;

/** The verdict comes last, where a terminal or a CI log leaves the reader. */
export function reportAsText(report: CheckReport): string {
  const {
    url,
    verdict,
    problem = '',
    audit,
    suites = [],
    pages = [],
    probes = [],
    skippedLinks = [],
  } = report;
  const blocks = [
    // One page that did not load has nothing to add to the problem.
    titled(
      'Pages',
      (audit || pages.length > 1 || pages[0]?.finalUrl ? pages : []).flatMap((page) => pageLines(page, url)),
    ),
    titled(
      'Links not followed, since they may sign out or change something',
      skippedLinks.length > 0 ? [`  ${listed(skippedLinks.map((link) => shortAddress(link, url)))}`] : [],
    ),
    ...(audit ? auditBlocks(audit, report) : []),
    ...suites.map(suiteLines),
    titled('Probes', probes.flatMap(probeLines)),
    [
      ...coverageLines(report),
      ...totals(report),
      ...gateFailures(report),
      `${CHECK_VERDICTS[verdict].toUpperCase()} ${inline(url)}`,
      ...quoted(problem),
    ],
  ];
  return joinBlocks(blocks);
}
