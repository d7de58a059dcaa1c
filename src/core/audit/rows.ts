import { matcherFor } from '../text/filter.ts';
import { type Finding, subjectOf } from './finding.ts';
import { groupBy } from './group-by.ts';

export type Grouping = 'tool' | 'rule';

/** A line of the list: a group with all its findings, or one finding. */
export interface Row {
  key: string;
  isGroup: boolean;
  findings: [Finding, ...Finding[]];
}

export function filterFindings(findings: readonly Finding[], filter: string): readonly Finding[] {
  if (!filter) return findings;
  const matches = matcherFor(filter);
  return findings.filter((one) =>
    matches([subjectOf(one), one.rule.id, one.rule.title, one.level, one.pointer]),
  );
}

/** Findings come worst first, so the groups do too. */
export function rowsOf(findings: readonly Finding[], grouping: Grouping): Row[] {
  const groups = groupBy(findings, ({ rule, subjectKey }) => (grouping === 'rule' ? rule.id : subjectKey));
  return [...groups].flatMap(([key, group]): Row[] => [
    { key: `${grouping} ${key}`, isGroup: true, findings: group },
    ...group.map((finding): Row => ({ key: finding.id, isGroup: false, findings: [finding] })),
  ]);
}
