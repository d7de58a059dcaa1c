import { exportJson } from '../export/export-json.ts';
import { isJsonObject, type Json, type JsonObject } from '../json/json.ts';
import { mapChildren } from '../json/map-json.ts';
import type { ToolDefinition } from '../model/tool.ts';
import { listSome } from '../schema/describe.ts';
import { childOf } from '../schema/values.ts';
import { maskDefinition } from '../secrets/secrets.ts';
import { dataMembers, escapeData, isDirective } from './operators.ts';
import { isAboutText } from './result.ts';
import { type CallStep, isCallStep, type Suite } from './suite.ts';

export interface Exported {
  text: string;
  /** What the format could not hold. */
  notes: string[];
}

type Notes = { add(note: string): void };

function toMatcher(value: Json, notes: Notes): Json {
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
  if ('$each' in value || '$minItems' in value) {
    notes.add('The format cannot check the items of a list, so any list is accepted there.');
    return { $type: 'array' };
  }
  const { $value, ...constraint } = value;
  return $value === undefined || isDirective(constraint) ? constraint : toMatcher(escapeData($value), notes);
}

/**
 * webmcp-evals matches against the parsed value of JSON, but against the unparsed first text block of an envelope.
 * An expectation that is known to fail there on a good result is left out.
 */
function toResultMatcher({ result, resultFormat, expect }: CallStep, notes: Notes): Json | undefined {
  const leaveOut = (note: string): undefined => void notes.add(note);
  if (expect === 'failure')
    return leaveOut('The format cannot expect a failure, so only the call is expected.');
  if (result === undefined) return leaveOut('With no result to match, a call passes there even if it fails.');
  const wantsText = isAboutText(result) || childOf(result, '$type') === 'string';
  if (wantsText && resultFormat === 'json')
    return leaveOut('webmcp-evals cannot match JSON as text, so the result is not checked.');
  if (!wantsText && resultFormat === 'envelope')
    return leaveOut('webmcp-evals does not parse the JSON in an MCP envelope, so the result is not checked.');
  if (resultFormat === 'envelope')
    notes.add('Of an MCP envelope, webmcp-evals reads only the first text block.');
  if (resultFormat === undefined) {
    notes.add(
      wantsText
        ? 'A text match fails there if the tool answers with JSON.'
        : 'A match on values fails there if the tool answers in an MCP envelope.',
    );
  }
  return toMatcher(result, notes);
}

function toCall(step: CallStep, notes: Notes): object {
  return {
    functionName: step.tool,
    arguments: toMatcher(step.input, notes),
    result: toResultMatcher(step, notes),
    mockOutput: step.mockOutput,
    optional: step.optional ?? step.skip,
  };
}

/** Steps that follow each other in one group go back into it. */
function toNodes(steps: readonly CallStep[], convert: (step: CallStep) => object, depth = 0): object[] {
  const runs: { group?: string; members: [CallStep, ...CallStep[]] }[] = [];
  for (const step of steps) {
    const [group, last] = [step.groups?.[depth], runs.at(-1)];
    if (group && last?.group === group) last.members.push(step);
    else runs.push({ group, members: [step] });
  }
  return runs.map(({ group, members }) =>
    group ? { [group.replace(/-\d+$/, '')]: toNodes(members, convert, depth + 1) } : convert(members[0]),
  );
}

/** Each suite is a case. One that is only a snapshot is none. */
export function writeEvals(suites: readonly Suite[]): Exported {
  /** Where each note applies. */
  const subjects = new Map<string, Set<string>>();
  const notesOn = (subject: string): Notes => ({
    add: (note) => subjects.set(note, (subjects.get(note) ?? new Set<string>()).add(subject)),
  });
  const cases = suites
    .filter(({ steps, prompt, history }) => steps.length > 0 || prompt || history)
    .map(({ name, prompt, history, steps: allSteps }) => {
      const steps = allSteps.filter(isCallStep);
      if (allSteps.some(({ goto, page }) => goto ?? page))
        notesOn(name).add('The format has no goto steps or page checks, so they are left out.');
      if (!prompt && !history)
        notesOn(name).add("A suite without a prompt has its name as the user's message.");
      const content = prompt || (history ? undefined : name);
      return {
        name,
        messages: [...(history ?? []), ...(content ? [{ role: 'user', type: 'message', content }] : [])],
        expectedCall:
          steps.length > 0
            ? toNodes(steps, (step) =>
                toCall(step, notesOn(suites.length > 1 ? `${step.id} in ${name}` : step.id)),
              )
            : null,
      };
    });
  const notes = [...subjects].map(([note, where]) => `${note} Applies to: ${listSome([...where], ', ')}.`);
  return { text: `${exportJson(cases)}\n`, notes };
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
