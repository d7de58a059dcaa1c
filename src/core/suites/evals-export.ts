import { exportJson } from '../export/export-json.ts';
import { isJsonObject, type Json, type JsonObject } from '../json/json.ts';
import { mapChildren } from '../json/map-json.ts';
import type { ToolDefinition } from '../model/tool.ts';
import { maskDefinition } from '../secrets/secrets.ts';
import { dataMembers, escapeData, isDirective } from './operators.ts';
import type { Step, Suite } from './suite.ts';

export interface Exported {
  text: string;
  /** What the format could not hold. */
  notes: string[];
}

function toMatcher(value: Json, notes: Set<string>): Json {
  const convert = (child: Json): Json => toMatcher(child, notes);
  if (!isJsonObject(value)) return mapChildren(value, convert);
  if (!isDirective(value)) {
    const data = mapChildren(value, convert, dataMembers) as JsonObject;
    if (!isDirective(data) && !Object.keys(data).some((key) => !Object.hasOwn(value, key))) return data;
    notes.add(
      'An object whose keys all start with $ would be read as operators, so any object is accepted there.',
    );
    return { $type: 'object' };
  }
  if ('$from' in value || '$secret' in value) {
    notes.add('Any value is accepted in place of a secret or of a value from an earlier result.');
    return { $any: true };
  }
  const { $value, ...constraint } = value;
  return $value === undefined || isDirective(constraint) ? constraint : toMatcher(escapeData($value), notes);
}

function toCall({ tool, input, result, expect, skip, mockOutput }: Step, notes: Set<string>): object {
  if (expect === 'failure')
    notes.add('The format cannot expect a failure, so those steps only expect the call.');
  return {
    functionName: tool,
    arguments: toMatcher(input, notes),
    result: result === undefined || expect === 'failure' ? undefined : toMatcher(result, notes),
    mockOutput,
    optional: skip,
  };
}

/** Each suite is a case. One that is only a snapshot is none. */
export function writeEvals(suites: readonly Suite[]): Exported {
  const notes = new Set<string>();
  const cases = suites
    .filter(({ steps, prompt, history }) => steps.length > 0 || prompt || history)
    .map(({ name, prompt, history, steps }) => {
      if (!prompt && !history) notes.add("A suite without a prompt has its name as the user's message.");
      const content = prompt || (history ? undefined : name);
      return {
        name,
        messages: [...(history ?? []), ...(content ? [{ role: 'user', type: 'message', content }] : [])],
        expectedCall: steps.length > 0 ? steps.map((step) => toCall(step, notes)) : null,
      };
    });
  return { text: `${exportJson(cases)}\n`, notes: [...notes] };
}

export function writeEvalsTools(definitions: readonly ToolDefinition[]): Exported {
  const byName = new Map(definitions.toReversed().map((tool) => [tool.name, tool]));
  const tools = definitions
    .filter((tool) => byName.get(tool.name) === tool)
    .map(({ name, description, inputSchema = null, outputSchema = null, annotations }) =>
      maskDefinition({
        name,
        description,
        inputSchema,
        outputSchema,
        annotations,
      }),
    );
  const notes =
    tools.length < definitions.length ? ['Of tools that share a name, only the first is written.'] : [];
  return { text: `${exportJson({ tools })}\n`, notes };
}
