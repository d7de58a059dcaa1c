import { isJsonObject, type Json, type JsonObject, type JsonPath } from '../json/json.ts';
import type { Tool } from '../model/tool.ts';
import type { Parts } from '../schema/parts.ts';
import { resolveReference } from '../schema/references.ts';
import { definitionAround, findUnusedDefinitions } from '../schema/unused-definitions.ts';
import { asList } from '../schema/values.ts';
import { type Subschema, walkSchema } from '../schema/walk.ts';
import type { Quote, Violation } from './rule.ts';

export const SCHEMA_KEYS = ['inputSchema', 'outputSchema'] as const;

interface LocatedText {
  text: string;
  path: JsonPath;
}

export interface WrittenSchema extends Subschema {
  schema: JsonObject;
}

export interface Parameter {
  name: string;
  path: JsonPath;
  /** Every schema that applies to its value. */
  parts: Parts;
}

/** Caches the result for the latest tool. All rules run on one tool before the next, so one entry is enough. */
function forLastTool<Result>(read: (tool: Tool) => Result): (tool: Tool) => Result {
  let last: { tool: Tool; result: Result } | undefined;
  return (tool) => {
    if (last?.tool !== tool) last = { tool, result: read(tool) };
    return last.result;
  };
}

/** Short plain words, such as keywords and names. No rule matches them, so they are skipped. */
const PLAIN_WORD = /^[\w$]{0,15}$/;

function collectTexts(value: Json | undefined, path: JsonPath, texts: LocatedText[]): void {
  if (typeof value === 'string' && !PLAIN_WORD.test(value)) texts.push({ text: value, path });
  if (typeof value !== 'object' || value === null) return;
  for (const [key, child] of Object.entries(value)) {
    const childPath = [...path, key];
    if (!PLAIN_WORD.test(key)) texts.push({ text: key, path: childPath });
    collectTexts(child, childPath, texts);
  }
}

/** Everything in a definition that a model reads: its own texts, and each string and key of its schemas. */
const textsIn = forLastTool((tool): LocatedText[] => {
  const texts: LocatedText[] = [];
  for (const key of ['name', 'title', 'description', ...SCHEMA_KEYS] as const)
    collectTexts(tool[key], [key], texts);
  return texts;
});

/** A violation for each text of the definition in which `find` finds something. */
export function scanTexts(
  tool: Tool,
  message: string,
  find: (text: string) => Quote | undefined,
): Violation[] {
  const violations: Violation[] = [];
  for (const { text, path } of textsIn(tool)) {
    const quote = find(text);
    if (quote) violations.push({ message, path, quote });
  }
  return violations;
}

export const unusedIn = forLastTool(({ inputSchema = null }) => findUnusedDefinitions(inputSchema));

/** Whether a path within the input schema is outside the definitions that nothing refers to. */
export function isInUse(tool: Tool, path: JsonPath): boolean {
  return !unusedIn(tool).has(definitionAround(path));
}

const subschemasInUse = forLastTool((tool) =>
  walkSchema(tool.inputSchema ?? null).filter(({ path }) => isInUse(tool, path)),
);

/** The subschemas of the input. A form tool has none here: the browser wrote them, not the author. */
export const writtenSchemas = forLastTool((tool): WrittenSchema[] =>
  (tool.kind === 'form' ? [] : subschemasInUse(tool))
    .filter((subschema): subschema is WrittenSchema => isJsonObject(subschema.schema))
    .map((subschema) => ({ ...subschema, path: ['inputSchema', ...subschema.path] })),
);

/** The most branches read for one parameter, since thousands of parameters can share one huge union. */
export const MAX_PARTS = 50;

/** A schema with what it includes and the branches of its unions, nearest first. */
export function withBranches(root: Json, schema: JsonObject): Parts {
  if (!(schema.$ref ?? schema.allOf ?? schema.anyOf ?? schema.oneOf)) return [schema];
  const parts = new Set([schema]);
  for (const part of parts) {
    const branches = [part.allOf, part.anyOf, part.oneOf].flatMap((list) => asList(list).slice(0, MAX_PARTS));
    for (const next of [resolveReference(root, part), ...branches]) {
      if (isJsonObject(next) && parts.size < MAX_PARTS) parts.add(next);
    }
    if (parts.size === MAX_PARTS) break;
  }
  return [...parts];
}

const CONDITIONS = new Set<unknown>(['if', 'then', 'else', 'not', 'dependentSchemas', 'dependencies']);

/** Under a condition, a schema restates parameters that are declared elsewhere. */
export function isUnderCondition(path: JsonPath): boolean {
  return path.some((step, index) => CONDITIONS.has(step) && path[index - 1] !== 'properties');
}

/** The named parameters at any depth, each where it is declared. */
export const parametersOf = forLastTool((tool): Parameter[] =>
  subschemasInUse(tool).flatMap(({ schema, path, parameter: name }) =>
    name === undefined || !isJsonObject(schema) || isUnderCondition(path)
      ? []
      : { name, path: ['inputSchema', ...path], parts: withBranches(tool.inputSchema ?? null, schema) },
  ),
);

/** Whether the caller writes the value, as opposed to picking it or ticking it. */
export function takesFreeValue({ parts }: Parameter): boolean {
  const isFixed = (part: JsonObject): boolean =>
    part.type === 'boolean' || part.type === 'object' || 'enum' in part || 'const' in part;
  return !parts.some(isFixed);
}
