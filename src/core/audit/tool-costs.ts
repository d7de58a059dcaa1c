import { estimateTokenCount } from 'tokenx';
import { toolForModel } from '../agent/model-view.ts';
import { exportJson } from '../export/export-json.ts';
import { findOverruns } from '../model/budgets.ts';
import { definitionOf, isForDebugging, type Tool } from '../model/tool.ts';
import { maskDefinition } from '../secrets/secrets.ts';
import { countCodePoints } from '../text/code-points.ts';

/** What a tool costs in every request to a model, as compact JSON after budgets. */
export interface ToolCost {
  tool: Tool;
  characters: number;
  tokens: number;
  /** A description in it was cut to its budget. */
  isCut: boolean;
}

export interface ToolCosts {
  /** Most tokens first. */
  weights: ToolCost[];
  characters: number;
  tokens: number;
  /** Tools marked `debugging`, which agents for end users leave out. */
  leftOut: number;
}

const weights = new WeakMap<Tool, ToolCost>();

export function costOf(tool: Tool): ToolCost {
  const known = weights.get(tool);
  if (known) return known;
  const text = JSON.stringify(toolForModel(tool));
  const isCut = findOverruns(tool).some(({ budget }) => budget.endsWith('Description'));
  const weight = { tool, characters: countCodePoints(text), tokens: estimateTokenCount(text), isCut };
  weights.set(tool, weight);
  return weight;
}

export function toolCostsOf(tools: readonly Tool[]): ToolCosts {
  const seen = tools.filter((tool) => !isForDebugging(tool)).map(costOf);
  return {
    weights: seen.sort((a, b) => b.characters - a.characters),
    characters: seen.reduce((sum, { characters }) => sum + characters, 0),
    tokens: seen.reduce((sum, { tokens }) => sum + tokens, 0),
    leftOut: tools.length - seen.length,
  };
}

export function exportToolCosts({ weights: seen, characters, tokens }: ToolCosts): string {
  return exportJson({
    format: 'webmcp-inspector/agent-view',
    version: 1,
    characters,
    estimatedTokens: tokens,
    tools: seen.map(({ tool }) => toolForModel(maskDefinition(definitionOf(tool)))),
  });
}
