import { BUDGETS } from '../../model/budgets.ts';
import { overrunsOf } from '../budget-violations.ts';
import type { Rule } from '../rule.ts';

export const toolDescriptionBudget: Rule = {
  id: 'tool-description-budget',
  level: 'error',
  title: 'Tool description over budget',
  why: `Chrome recommends at most ${BUDGETS.toolDescription.limit} characters. Agents may cut the rest, and every request pays for it.`,
  fix: 'Say what the tool does and when to use it. Leave out what the schema already says.',
  tool: (tool) => overrunsOf(tool, 'toolDescription', ['description']),
};
