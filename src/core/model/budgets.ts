import { isJsonObject, type JsonPath } from '../json/json.ts';
import { walkSchema } from '../schema/walk.ts';
import { countCodePoints, takeCodePoints } from '../text/code-points.ts';
import type { ToolDefinition } from './tool.ts';

/** Chrome's recommended lengths, in code points. Chrome itself does not apply them. */
export const BUDGETS = {
  toolName: { limit: 30, label: 'Tool name', rule: 'tool-name-budget' },
  parameterName: { limit: 30, label: 'Parameter name', rule: 'parameter-name-budget' },
  toolDescription: { limit: 500, label: 'Tool description', rule: 'tool-description-budget' },
  parameterDescription: { limit: 150, label: 'Parameter description', rule: 'parameter-description-budget' },
  result: { limit: 1500, label: 'Result', rule: 'result-budget' },
} as const;

/** Lighthouse's threshold. Chrome sets no limit. */
export const MANY_TOOLS = 40;

export type Budget = keyof typeof BUDGETS;

export interface Overrun {
  budget: Budget;
  text: string;
  length: number;
  /** Where the text is in the input schema; empty for the tool's own name and description. */
  path: JsonPath;
}

export function isOverBudget(budget: Budget, length: number): boolean {
  return length > BUDGETS[budget].limit;
}

/** True from four fifths of the budget on, and so over it too. */
export function isNearBudget(budget: Budget, length: number): boolean {
  return length >= 0.8 * BUDGETS[budget].limit;
}

/** The part of a text that fits its budget, and the rest. */
export function splitAtBudget(budget: Budget, text: string): [within: string, beyond: string] {
  const within = takeCodePoints(text, BUDGETS[budget].limit);
  return [within, text.slice(within.length)];
}

const overrunsByTool = new WeakMap<ToolDefinition, Overrun[]>();

/** Every text in a definition that is over its budget. */
export function findOverruns(tool: ToolDefinition): Overrun[] {
  const known = overrunsByTool.get(tool);
  if (known) return known;

  const overruns: Overrun[] = [];
  const check = (budget: Budget, text: string, path: JsonPath): void => {
    const length = countCodePoints(text);
    if (isOverBudget(budget, length)) overruns.push({ budget, text, length, path });
  };
  check('toolName', tool.name, []);
  check('toolDescription', tool.description, []);
  for (const { schema, path, parameter } of walkSchema(tool.inputSchema ?? null)) {
    if (parameter !== undefined) check('parameterName', parameter, path);
    // The root's description is about the input as a whole, not about a parameter.
    if (path.length > 0 && isJsonObject(schema) && typeof schema.description === 'string') {
      check('parameterDescription', schema.description, [...path, 'description']);
    }
  }
  overrunsByTool.set(tool, overruns);
  return overruns;
}
