import type { BlockContent, Paragraph } from 'mdast';
import { plural } from '../text/format.ts';
import { revealHidden } from '../text/hidden-characters.ts';
import { code, heading, list, paragraph, strong, words, writeMarkdown } from '../text/markdown.ts';
import { writeMute } from './mutes.ts';
import {
  type AuditReport,
  describeCoverage,
  evidenceOf,
  locationOf,
  type ReportedFinding,
  UNTRUSTED_LABEL,
} from './report.ts';
import { describeCounts, LEVEL_NOUNS, VERDICT_LABELS } from './summary.ts';

function findingItem(finding: ReportedFinding): BlockContent[] {
  const { level, message, calls = 0, untrusted, diff } = finding;
  const evidence = revealHidden(evidenceOf(finding));
  const remarks = [
    message,
    calls > 1 && `Seen in ${plural(calls, 'call')}.`,
    untrusted && evidence && UNTRUSTED_LABEL,
  ];
  const line = paragraph(
    strong(LEVEL_NOUNS[level]),
    words(' '),
    code(locationOf(finding)),
    words(`: ${remarks.filter(Boolean).join(' ')}`),
  );
  return evidence ? [line, { type: 'code', lang: diff ? 'diff' : 'text', value: evidence }] : [line];
}

function ruleSection(findings: [ReportedFinding, ...ReportedFinding[]]): BlockContent[] {
  const [{ title, rule, why, fix }] = findings;
  return [
    heading(2, words(`${title} (`), code(rule), words(')')),
    paragraph(words(`${why} `), strong('Fix:'), words(` ${fix}`)),
    list(findings.map(findingItem)),
  ];
}

function listSection(title: string, lines: Paragraph[]): BlockContent[] {
  return lines.length > 0 ? [heading(2, words(title)), list(lines.map((line) => [line]))] : [];
}

/** A report to paste into a bug tracker. */
export function reportAsMarkdown(report: AuditReport): string {
  const { url, verdict, counts, tools, calls, findings, muted, notInspected, format, version } = report;
  const children = [
    heading(1, words(`WebMCP audit: ${VERDICT_LABELS[verdict]}`)),
    paragraph(code(url), words(`: ${describeCounts(counts)}. ${describeCoverage(tools, calls)}.`)),
    ...[...Map.groupBy(findings, ({ rule }) => rule).values()].flatMap(ruleSection),
    ...listSection(
      'Not inspected',
      notInspected.map(({ subject, reason }) => paragraph(code(`${subject}: ${reason}`))),
    ),
    ...listSection(
      'Muted',
      muted.map((mute) => paragraph(code(writeMute(mute)), words(`: ${plural(mute.findings, 'finding')}`))),
    ),
    paragraph(
      words('What looks like a password or token is masked. Format '),
      code(format),
      words(`, version ${version}.`),
    ),
  ];
  return writeMarkdown(children);
}
