import { stepsOfPointer } from '../schema/values.ts';
import { matcherFor } from '../text/filter.ts';
import { type Finding, subjectOf } from './finding.ts';
import { LEVEL_NOUNS } from './summary.ts';

export type Grouping = 'tool' | 'rule';

/** A line of the list: a group with all its findings, or what one rule found in one tool. */
export interface Row {
  key: string;
  isGroup: boolean;
  findings: [Finding, ...Finding[]];
}

export function filterFindings(findings: readonly Finding[], filter: string): readonly Finding[] {
  if (!filter) return findings;
  const matches = matcherFor(filter);
  return findings.filter((one) =>
    matches([
      ...[
        subjectOf(one),
        one.level,
        LEVEL_NOUNS[one.level],
        one.pointer,
        one.message,
        one.quote?.text,
        one.detail,
      ],
      ...[one.rule.id, one.rule.title, one.rule.why, one.rule.fix],
    ]),
  );
}

/** Findings come worst first, so the groups do too. */
export function rowsOf(findings: readonly Finding[], grouping: Grouping): Row[] {
  const groups = Map.groupBy(findings, ({ rule, subjectKey }) =>
    grouping === 'rule' ? rule.id : subjectKey,
  );
  return [...groups].flatMap(([key, group]): Row[] => [
    { key: `${grouping} ${key}`, isGroup: true, findings: group },
    ...[...Map.groupBy(group, ({ rule, subjectKey }) => `${rule.id} ${subjectKey}`).values()].map(
      (alike): Row => ({ key: alike[0].id, isGroup: false, findings: alike }),
    ),
  ]);
}

const LONGEST_KEY = 40;

/** What tells a finding from others of its rule: its parameter or the key that it quotes, and its figure. */
export function keyFactsOf({ pointer, quote, figure, toolName, calls }: Finding): string {
  const steps = stepsOfPointer(pointer);
  const names = steps.filter(
    (_, index) => steps[index - 1] === 'properties' || steps[index - 1] === 'annotations',
  );
  const isKey =
    quote?.start === 0 &&
    quote.end === quote.text.length &&
    quote.end <= LONGEST_KEY &&
    quote.text !== toolName;
  // A call's input or result is shown only on the card, which can frame it as untrusted.
  const key = names.join('.') || (isKey && !calls && !figure ? quote.text : '');
  const missing = steps.at(-2) === 'required' && names.length > 0 ? `.${quote?.text}` : '';
  return [key + missing, figure].filter(Boolean).join(' ');
}
