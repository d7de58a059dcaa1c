import { BUDGETS } from '../../model/budgets.ts';
import { overrunsOf } from '../budget-violations.ts';
import type { Rule } from '../rule.ts';

export const toolNameBudget: Rule = {
  id: 'tool-name-budget',
  level: 'error',
  title: 'Tool name over budget',
  why: `Chrome recommends at most ${BUDGETS.toolName.limit} characters. An agent may refuse a longer name, or add a prefix that takes it past what its model accepts.`,
  fix: 'Keep a verb and its object, and leave the rest to the description.',
  tool: (tool) => overrunsOf(tool, 'toolName', ['name']),
};
