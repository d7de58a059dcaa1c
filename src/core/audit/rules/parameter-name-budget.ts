import { BUDGETS } from '../../model/budgets.ts';
import { overrunsOf } from '../budget-violations.ts';
import type { Rule } from '../rule.ts';

export const parameterNameBudget: Rule = {
  id: 'parameter-name-budget',
  level: 'error',
  title: 'Parameter name over budget',
  why: `Chrome recommends at most ${BUDGETS.parameterName.limit} characters. The model has to write the name out in every call.`,
  fix: 'Shorten the name, and let its description explain.',
  tool: (tool) => overrunsOf(tool, 'parameterName', ['inputSchema']),
};
