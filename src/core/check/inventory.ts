import { costOf } from '../audit/tool-costs.ts';
import { findOverruns, splitAtBudget } from '../model/budgets.ts';
import type { Call } from '../model/call.ts';
import { type Effect, effectOf, type Tool } from '../model/tool.ts';
import type { Mask } from '../secrets/secrets.ts';
import { keyOfTool } from '../site/memory.ts';
import { calledKeys, type ToolName } from '../site/site-tools.ts';
import { countCodePoints } from '../text/code-points.ts';

/** A tool as a report lists it, with secrets masked. */
export interface ToolSummary extends ToolName {
  effect: Effect;
  /** Cut to its budget. */
  description: string;
  /** In code points, as budgets count. */
  nameLength: number;
  descriptionLength: number;
  /** How many texts of the definition are over their budget, those of its parameters included. */
  overBudget: number;
  /** An estimate of what its definition costs in each request to a model. */
  tokens: number;
  wasCalled: boolean;
}

export function summaryOf(tool: Tool, wasCalled: boolean, mask: Mask): ToolSummary {
  return {
    name: mask(tool.name),
    origin: tool.frame.origin,
    effect: effectOf(tool),
    description: splitAtBudget('toolDescription', mask(tool.description))[0],
    nameLength: countCodePoints(tool.name),
    descriptionLength: countCodePoints(tool.description),
    overBudget: findOverruns(tool).length,
    tokens: costOf(tool).tokens,
    wasCalled,
  };
}

export function inventoryOf(tools: readonly Tool[], calls: readonly Call[], mask: Mask): ToolSummary[] {
  const called = calledKeys(calls);
  return tools.map((tool) => summaryOf(tool, called.has(keyOfTool(tool)), mask));
}
