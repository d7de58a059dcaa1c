import { isJsonObject, type Json } from '../json/json.ts';
import { BUDGETS, type Budget, isOverBudget } from '../model/budgets.ts';
import type { ToolDefinition } from '../model/tool.ts';
import { walkSchema } from '../schema/walk.ts';
import { countCodePoints, takeCodePoints } from '../text/code-points.ts';
import { formatCount } from '../text/format.ts';

/** Names have a budget too, but calls depend on them, so they are never cut. */
export type CuttableBudget = Exclude<Budget, 'toolName' | 'parameterName'>;

export interface ModelTool {
  name: string;
  description: string;
  inputSchema: Json;
}

const graphemes = new Intl.Segmenter();

/**
 * A text as a model gets it. The note that says it was cut fits within the budget too.
 * `length` is that of the whole text, where only its start is at hand.
 */
export function cutForModel(budget: CuttableBudget, text: string, length = countCodePoints(text)): string {
  if (!isOverBudget(budget, length)) return text;
  const note = `… [cut from ${formatCount(length)} characters]`;
  const end = takeCodePoints(text, BUDGETS[budget].limit - note.length).length;
  // One more code point shows whether the cut would fall inside a flag or an accented letter.
  const straddling = graphemes.segment(text.slice(0, end + 2)).containing(end);
  return text.slice(0, straddling?.index ?? end) + note;
}

function cutDescriptions(original: Json): Json {
  const copy = structuredClone(original);
  for (const { schema, path } of walkSchema(copy)) {
    if (!isJsonObject(schema) || typeof schema.description !== 'string') continue;
    // The root's description is about the whole input, so it gets as much room as the tool's.
    const budget = path.length > 0 ? 'parameterDescription' : 'toolDescription';
    schema.description = cutForModel(budget, schema.description);
  }
  return copy;
}

/** What a model is told about a tool. A tool without a schema takes an empty object. */
export function toolForModel({ name, description, inputSchema }: ToolDefinition): ModelTool {
  return {
    name,
    description: cutForModel('toolDescription', description),
    inputSchema: cutDescriptions(inputSchema ?? { type: 'object', properties: {} }),
  };
}
