import { describeCoverage } from '../../core/audit/report.ts';
import { describeCounts, VERDICT_LABELS } from '../../core/audit/summary.ts';
import { type CheckReport, type PageReport, shortAddress } from '../../core/check/report.ts';
import { CHECK_VERDICTS, gateFailures, remarkOn } from '../../core/check/wording.ts';
import { describeCoverage as describeSiteCoverage } from '../../core/site/site-tools.ts';
import { formatDuration, plural } from '../../core/text/format.ts';
import { auditBlocks } from '../text/audit-lines.ts';
import { joinBlocks, listed, titled } from '../text/layout.ts';
import { inline, quoted } from '../text/log-text.ts';
import { probeLines, suiteLines } from '../text/test-lines.ts';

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
  const statuses = [...Map.groupBy(suites, ({ status }) => status)].map(
    ([status, { length }]) => `${length} ${status}`,
  );
  return [
    ...(audit.url && audit.url !== url ? [`The address led to ${inline(audit.url)}`] : []),
    `Audit: ${VERDICT_LABELS[audit.verdict].toLowerCase()}, ${describeCounts(audit.counts)}. ${describeCoverage(audit.tools, audit.calls)}${pages.length > 1 ? ` on ${plural(pages.filter(({ status }) => status === 'inspected').length, 'page')}` : `, after waiting ${formatDuration(waitedMs)} for tools`}.`,
    ...(suites.length > 0 ? [`Suites: ${statuses.join(', ')}.`] : []),
  ];
}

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
