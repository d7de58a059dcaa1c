import { BUDGETS } from '../../model/budgets.ts';
import { overrunsOf } from '../budget-violations.ts';
import type { Rule } from '../rule.ts';

export const parameterDescriptionBudget: Rule = {
  id: 'parameter-description-budget',
  level: 'error',
  title: 'Parameter description over budget',
  why: `Chrome recommends at most ${BUDGETS.parameterDescription.limit} characters. Agents may cut the rest, and every request pays for it.`,
  fix: 'Keep the meaning, and state choices and bounds with enum, minimum and the like.',
  tool: (tool) => overrunsOf(tool, 'parameterDescription', ['inputSchema']),
};
