import { writeMute } from '../../core/audit/mutes.ts';
import { type AuditReport, evidenceOf, locationOf, type ReportedFinding } from '../../core/audit/report.ts';
import { LEVEL_NOUNS } from '../../core/audit/summary.ts';
import { type CheckReport, shortAddress } from '../../core/check/report.ts';
import { plural } from '../../core/text/format.ts';
import { framed, listed, titled } from './layout.ts';
import { inline, quoted } from './log-text.ts';

/** Of one rule. The other formats have them all. */
const LISTED_FINDINGS = 20;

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
    ...[...Map.groupBy(findings, ({ rule }) => rule).values()].map((group) => ruleLines(group, report)),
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
