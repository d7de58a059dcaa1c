import { plural } from '../text/format.ts';
import type { Audit } from './auditor.ts';
import type { Finding } from './finding.ts';
import { groupBy } from './group-by.ts';
import { LEVELS, type Level, type Rule } from './rule.ts';
import { RULES } from './rules.ts';

/** `incomplete`: no error was found, but a part of the page could not be inspected. */
export type AuditVerdict = 'pass' | 'fail' | 'incomplete';
export type Counts = Record<Level, number>;

/** An audit once its muted rules are set aside. */
export interface Summary extends Audit {
  verdict: AuditVerdict;
  counts: Counts;
  /** Every muted rule, even one that found nothing. */
  muted: { rule: Rule; count: number }[];
}

export const VERDICT_LABELS: Record<AuditVerdict, string> = {
  pass: 'Pass',
  fail: 'Fail',
  incomplete: 'Incomplete',
};
export const LEVEL_NOUNS: Record<Level, string> = { error: 'error', warning: 'warning', info: 'note' };

export function countLevels(findings: readonly Finding[]): Counts {
  const counts = { error: 0, warning: 0, info: 0 };
  for (const { level } of findings) counts[level]++;
  return counts;
}

/** `2 errors, 1 note`. */
export function describeCounts(counts: Counts): string {
  const parts = LEVELS.filter((level) => counts[level] > 0).map((level) =>
    plural(counts[level], LEVEL_NOUNS[level]),
  );
  return parts.join(', ') || 'no findings';
}

export function summarize(audit: Audit, mutedRules: readonly string[]): Summary {
  const byRule = groupBy(audit.findings, ({ rule }) => rule);
  const isMuted = ({ id }: Rule): boolean => mutedRules.includes(id);
  const active = RULES.flatMap((rule) => (isMuted(rule) ? [] : (byRule.get(rule) ?? [])));
  const findings = LEVELS.flatMap((level) => active.filter((finding) => finding.level === level));
  const counts = countLevels(findings);
  const isWhole = !audit.notInspected.some(({ blocksPass }) => blocksPass);
  return {
    ...audit,
    findings,
    earlier: audit.earlier.filter(({ rule }) => !isMuted(rule)),
    counts,
    verdict: counts.error > 0 ? 'fail' : isWhole ? 'pass' : 'incomplete',
    muted: RULES.filter(isMuted).map((rule) => ({ rule, count: byRule.get(rule)?.length ?? 0 })),
  };
}
