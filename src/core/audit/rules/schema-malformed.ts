import { isJsonObject } from '../../json/json.ts';
import type { Tool } from '../../model/tool.ts';
import { quoteAll, type Rule, type Violation } from '../rule.ts';

function rootError({ inputSchema }: Tool): Violation[] {
  if (inputSchema === undefined) return [];
  const type = isJsonObject(inputSchema) ? (inputSchema.type ?? 'object') : inputSchema;
  if ([type].flat().includes('object')) return [];
  return [
    {
      message: 'The input is always an object, so the root must describe one.',
      path: ['inputSchema'],
      quote: quoteAll(JSON.stringify(type)),
    },
  ];
}

export const schemaMalformed: Rule = {
  id: 'schema-malformed',
  level: 'error',
  title: 'Malformed schema',
  why: 'The browser checks no schema. A model provider may refuse the whole tool set, or the model may guess.',
  fix: 'Correct the keyword, so that the schema is valid JSON Schema.',
  tool(tool, { schemaErrors }) {
    if (tool.kind === 'form') return [];
    const inside = schemaErrors.map(
      ({ path, message }): Violation => ({
        message: 'This is not valid JSON Schema.',
        path,
        detail: message,
      }),
    );
    return inside.length > 0 ? inside : rootError(tool);
  },
};
