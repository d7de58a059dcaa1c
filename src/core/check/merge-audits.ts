import { distinctNotInspected } from '../audit/auditor.ts';
import type { AuditReport, ReportedFinding } from '../audit/report.ts';
import { noTools } from '../audit/rules/no-tools.ts';
import { judgeFindings } from '../audit/summary.ts';

export interface PageAudit {
  /** With nothing muted. */
  audit: AuditReport;
  /** The pages that one of its findings was met on. */
  pagesOf(finding: ReportedFinding): string[];
}

export interface MergeOptions {
  mutes: readonly string[];
  /** Distinct tools over all the pages. */
  toolCount: number;
  /** What is missing besides that which each audit names. */
  notInspected: AuditReport['notInspected'];
}

/** A call's finding is one whatever its latest result was. Any other is one if it says the same of the same text. */
function identityOf({
  rule,
  level,
  tool,
  origin,
  frame,
  path,
  message,
  quote,
  detail,
  calls,
}: ReportedFinding): string {
  return JSON.stringify([rule, level, tool, origin, frame, path, calls ? 'call' : [message, quote, detail]]);
}

/** One audit of several pages, in which a finding comes once, with its pages. */
export function mergeAudits(
  [first, ...others]: [PageAudit, ...PageAudit[]],
  { mutes, toolCount, notInspected: gaps }: MergeOptions,
): AuditReport {
  const parts = [first, ...others];
  const found = new Map<string, { finding: ReportedFinding; pages: Set<string> }>();
  for (const { audit, pagesOf } of parts) {
    const repeats = new Map<string, number>();
    for (const finding of audit.findings) {
      if (finding.rule === noTools.id && toolCount > 0) continue;
      // Two alike on one page, such as two nameless fields, stay two.
      const identity = identityOf(finding);
      repeats.set(identity, (repeats.get(identity) ?? 0) + 1);
      const key = identity + repeats.get(identity);
      const entry = found.get(key) ?? { finding, pages: new Set() };
      found.set(key, entry);
      for (const page of pagesOf(finding)) entry.pages.add(page);
    }
  }
  const notInspected = distinctNotInspected([...parts.flatMap(({ audit }) => audit.notInspected), ...gaps]);
  const findings = [...found.values()].map(({ finding, pages }) => ({ ...finding, pages: [...pages] }));
  const judged = judgeFindings({ findings, notInspected }, mutes, (finding) => finding);
  return {
    ...first.audit,
    ...judged,
    tools: toolCount,
    calls: parts.reduce((sum, { audit }) => sum + audit.calls, 0),
    muted: judged.muted.map(({ rule, tool, count }) => ({ rule: rule.id, tool, findings: count })),
    notInspected,
  };
}
