import type { JsonPath } from '../json/json.ts';
import { BUDGETS, type Budget, findOverruns, splitAtBudget } from '../model/budgets.ts';
import type { Tool } from '../model/tool.ts';
import { formatCount } from '../text/format.ts';
import type { Violation } from './rule.ts';

/** Quotes the text from where it crosses its budget. */
export function overBudget(budget: Budget, text: string, length: number): Violation {
  const { limit } = BUDGETS[budget];
  const figure = `${formatCount(length)} / ${formatCount(limit)}`;
  return {
    figure,
    message: `${figure} characters: ${formatCount(length - limit)} over.`,
    quote: { text, start: splitAtBudget(budget, text)[0].length, end: text.length },
  };
}

/** `within` is the part of the definition that this budget is about. */
export function overrunsOf(tool: Tool, budget: Budget, within: JsonPath): Violation[] {
  return findOverruns(tool)
    .filter((overrun) => overrun.budget === budget)
    .map(({ text, length, path }) => ({ ...overBudget(budget, text, length), path: [...within, ...path] }));
}
