import { isJsonObject, type Json, type JsonObject, type JsonPath } from '../json/json.ts';
import type { ToolDefinition } from '../model/tool.ts';
import { asList, entriesOf } from '../schema/values.ts';
import { walkSchema } from '../schema/walk.ts';
import {
  type KnownProvider,
  MAX_TOOLS,
  RESTRICTIONS,
  type Repair,
  type RestrictionId,
} from './restrictions.ts';

interface Breach {
  restriction: RestrictionId;
  /** Within the input schema: the keyword or the property that is refused, or else the schema that lacks one. */
  path: JsonPath;
  /** Missing if nothing keeps the meaning, so that the tool has to be left out. */
  repair?: Repair;
}

export interface Refusal<Tool = ToolDefinition> extends Breach {
  tool: Tool;
  providers: KnownProvider[];
}

const PROPERTY_KEY = /^[\w.-]{1,64}$/;

function breachesAtRoot(root: Json): Breach[] {
  if (!isJsonObject(root)) return [{ restriction: 'root-not-object', path: [] }];
  const breaches: Breach[] = [];
  if (root.type !== 'object') {
    const allowsObject = [root.type ?? 'object'].flat().includes('object');
    breaches.push({
      restriction: 'root-not-object',
      path: [],
      repair: allowsObject ? 'set-object-type' : undefined,
    });
  }
  for (const keyword of ['anyOf', 'oneOf', 'allOf'])
    if (keyword in root) breaches.push({ restriction: 'root-union', path: [keyword], repair: 'wrap-root' });
  for (const keyword of ['enum', 'not'])
    if (keyword in root)
      breaches.push({ restriction: 'root-enum-or-not', path: [keyword], repair: 'wrap-root' });
  // Anthropic's rule is about the root's properties only.
  for (const [key] of entriesOf(root.properties))
    if (!PROPERTY_KEY.test(key))
      breaches.push({ restriction: 'property-key', path: ['properties', key], repair: 'rename-key' });
  return breaches;
}

function breachesIn(schema: JsonObject, path: JsonPath): Breach[] {
  const breaches: Breach[] = [];
  if (schema.items === undefined && (schema.type === 'array' || asList(schema.type).includes('array')))
    breaches.push({ restriction: 'array-without-items', path, repair: 'add-items' });
  // Some clients send a constant to Gemini as an enum of one.
  const keyword = asList(schema.enum).includes('') ? 'enum' : schema.const === '' && 'const';
  if (keyword)
    breaches.push({ restriction: 'empty-enum-value', path: [...path, keyword], repair: 'describe-values' });
  return breaches;
}

function toRefusal<Tool>(tool: Tool, breach: Breach): Refusal<Tool> {
  const providers = Object.keys(RESTRICTIONS[breach.restriction].sources) as KnownProvider[];
  return { ...breach, tool, providers };
}

/** What providers refuse in one tool. One without a schema is fine, since agents send an empty object's. */
export function refusalsOfTool<Tool extends ToolDefinition>(tool: Tool): Refusal<Tool>[] {
  const root = tool.inputSchema;
  if (root === undefined || root === null) return [];
  const inside = walkSchema(root).flatMap(({ schema, path }) =>
    isJsonObject(schema) ? breachesIn(schema, path) : [],
  );
  return [...breachesAtRoot(root), ...inside].map((breach) => toRefusal(tool, breach));
}

/** What providers refuse in a request with these tools. Those past the limit of their number are refused too. */
export function findRefusals<Tool extends ToolDefinition>(tools: readonly Tool[]): Refusal<Tool>[] {
  return [
    ...tools.flatMap(refusalsOfTool),
    ...tools.slice(MAX_TOOLS).map((tool) => toRefusal(tool, { restriction: 'too-many-tools', path: [] })),
  ];
}
