import { plural } from '../text/format.ts';
import type { Audit } from './auditor.ts';
import type { Finding, NotInspected } from './finding.ts';
import { type Mute, muteCovering, readMute } from './mutes.ts';
import { LEVELS, type Level, type Rule } from './rule.ts';
import { RULES } from './rules.ts';

/** `incomplete`: no error was found, but a part of the page could not be inspected. */
export type AuditVerdict = 'pass' | 'fail' | 'incomplete';
export type Counts = Record<Level, number>;

/** Every mute has one, even if it covers nothing. */
export interface MuteCount {
  rule: Rule;
  tool?: string;
  count: number;
}

/** An audit once its muted findings are set aside. */
export interface Summary extends Audit {
  verdict: AuditVerdict;
  counts: Counts;
  muted: MuteCount[];
}

export const VERDICT_LABELS: Record<AuditVerdict, string> = {
  pass: 'Pass',
  fail: 'Fail',
  incomplete: 'Incomplete',
};
export const LEVEL_NOUNS: Record<Level, string> = { error: 'error', warning: 'warning', info: 'note' };

export function countLevels(findings: readonly { level: Level }[]): Counts {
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

interface Judgement<Item> extends Pick<Summary, 'verdict' | 'counts' | 'muted'> {
  /** Worst first, then in the order of the rules. */
  findings: Item[];
}

/** Sets the muted findings aside and gives the verdict, on a live audit or on reports of several. */
export function judgeFindings<Item extends { level: Level }>(
  audit: { findings: readonly Item[]; notInspected: readonly NotInspected[] },
  mutes: readonly string[],
  muteFor: (finding: Item) => Mute,
): Judgement<Item> {
  const byMute = Map.groupBy(audit.findings, (finding) => muteCovering(mutes, muteFor(finding)));
  const byRule = Map.groupBy(byMute.get(undefined) ?? [], (finding) => muteFor(finding).rule);
  const active = RULES.flatMap(({ id }) => byRule.get(id) ?? []);
  const findings = LEVELS.flatMap((level) => active.filter((finding) => finding.level === level));
  const counts = countLevels(findings);
  const isWhole = !audit.notInspected.some(({ blocksPass }) => blocksPass);
  const entries = Map.groupBy([...new Set(mutes)].sort(), (entry) => readMute(entry).rule);
  return {
    findings,
    counts,
    verdict: counts.error > 0 ? 'fail' : isWhole ? 'pass' : 'incomplete',
    muted: RULES.flatMap((rule) =>
      (entries.get(rule.id) ?? []).map((entry) => ({
        ...readMute(entry),
        rule,
        count: byMute.get(entry)?.length ?? 0,
      })),
    ),
  };
}

export function summarize(audit: Audit, mutes: readonly string[]): Summary {
  const muteFor = ({ rule, toolName }: Finding): Mute => ({ rule: rule.id, tool: toolName });
  const earlier = audit.earlier.filter((finding) => !muteCovering(mutes, muteFor(finding)));
  return { ...audit, earlier, ...judgeFindings(audit, mutes, muteFor) };
}
