import { BUDGETS, isOverBudget } from '../../model/budgets.ts';
import { formatCount } from '../../text/format.ts';
import { overBudget } from '../budget-violations.ts';
import type { Rule } from '../rule.ts';

export const resultBudget: Rule = {
  id: 'result-budget',
  level: 'error',
  title: 'Result over budget',
  why: `Chrome recommends at most ${formatCount(BUDGETS.result.limit)} characters. Agents may cut or refuse a longer result.`,
  fix: 'Return only the fields that the agent needs, a page at a time.',
  call: ({ outcome }) =>
    outcome.status === 'returned' && isOverBudget('result', outcome.length)
      ? [overBudget('result', outcome.text, outcome.length)]
      : [],
};
