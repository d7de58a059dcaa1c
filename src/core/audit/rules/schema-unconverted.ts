import { isJsonObject, type Json } from '../../json/json.ts';
import type { Tool } from '../../model/tool.ts';
import { childOf, entriesOf, valueAt } from '../../schema/values.ts';
import type { Rule, Violation } from '../rule.ts';

/** What is left of these libraries' objects once the browser has made JSON of them. */
function isLibraryObject(value: Json | undefined): boolean {
  const traces = [
    ['def', 'type'],
    ['_def', 'typeName'],
    ['~standard', 'vendor'],
  ];
  return traces.some((path) => typeof valueAt(value, path) === 'string');
}

const KEYWORDS = [
  'properties',
  '$ref',
  'anyOf',
  'oneOf',
  'allOf',
  'additionalProperties',
  'patternProperties',
];

export function whyUnconverted({ inputSchema: root }: Tool): Violation | undefined {
  if (!isJsonObject(root) || KEYWORDS.some((keyword) => keyword in root)) return undefined;
  const members = entriesOf(root).map(([, value]) => value);
  const path = ['inputSchema'];
  const isBare = members.length > 0 && members.every((value) => typeof childOf(value, 'type') === 'string');
  if (members.some(isLibraryObject) || (!isBare && isLibraryObject(root)))
    return { message: "This is a validation library's own object, such as zod's.", path };
  return isBare
    ? { message: 'The parameters stand at the root, and not under properties.', path }
    : undefined;
}

export const schemaUnconverted: Rule = {
  id: 'schema-unconverted',
  level: 'error',
  title: 'inputSchema is not JSON Schema',
  why: 'The browser takes any object, so the tool registers, and agents see no parameters.',
  fix: 'Pass { type: "object", properties: { … } }. With zod, that is z.toJSONSchema(z.object({ … })).',
  tool(tool) {
    const violation = whyUnconverted(tool);
    return violation ? [violation] : [];
  },
};
