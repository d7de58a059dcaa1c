import type { ToolDefinition } from '../../src/core/model/tool.ts';

/** What these hold is data, whatever its keys are called. */
const DATA_KEYWORDS = ['default', 'examples', 'const', 'enum'];

const exceeds = (text: string, limit: number): boolean => Array.from(text).length > limit;

/** The budget rules that a tool breaks, once for each text. It shares no code with the audit. */
export function countOverruns({ name, description, inputSchema }: ToolDefinition): string[] {
  const broken: string[] = [];
  if (exceeds(name, 30)) broken.push('tool-name-budget');
  if (exceeds(description, 500)) broken.push('tool-description-budget');

  const visit = (node: unknown, isRoot: boolean): void => {
    if (typeof node !== 'object' || node === null) return;
    for (const [key, value] of Object.entries(node)) {
      if (key === 'description' && typeof value === 'string') {
        if (!isRoot && exceeds(value, 150)) broken.push('parameter-description-budget');
      } else if (key === 'properties') {
        for (const [parameter, schema] of Object.entries(value)) {
          if (exceeds(parameter, 30)) broken.push('parameter-name-budget');
          visit(schema, false);
        }
      } else if (!DATA_KEYWORDS.includes(key)) {
        visit(value, false);
      }
    }
  };
  visit(inputSchema, true);
  return broken;
}
