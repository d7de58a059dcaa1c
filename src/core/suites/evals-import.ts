import * as v from 'valibot';
import { isJsonObject, type Json, type JsonPath } from '../json/json.ts';
import { takeCodePoints } from '../text/code-points.ts';
import { SUITE_LIMITS } from './limits.ts';
import { claimStepId } from './names.ts';
import { checkDirectives, checkStepCount, read } from './reading.ts';
import { anyJson, definitionEntries, nonEmptyText, notAList } from './schema.ts';
import type { CallStep, Suite } from './suite.ts';

const messageSchema = notAList(
  v.object({
    role: v.picklist(['user', 'model']),
    type: v.picklist(['message', 'functioncall', 'functionresponse']),
  }),
);

const caseSchema = notAList(
  v.object({
    name: v.nullish(v.string()),
    messages: v.array(anyJson),
    expectedCall: v.nullable(v.array(anyJson)),
  }),
);

const callSchema = notAList(
  v.object({
    functionName: nonEmptyText,
    arguments: v.optional(anyJson),
    result: v.optional(anyJson),
    mockOutput: v.optional(anyJson),
    optional: v.optional(v.boolean()),
  }),
);

const promptSchema = v.object({ role: v.literal('user'), type: v.literal('message'), content: v.string() });

/** A group's calls run in the order in which they are written. */
function readCalls(
  nodes: Json[],
  path: JsonPath,
  notes: Set<string>,
  groups: string[] = [],
): Omit<CallStep, 'id'>[] {
  return nodes.flatMap((node, index) => {
    const group = ['ordered', 'unordered'].find((key) => isJsonObject(node) && key in node);
    if (group && isJsonObject(node)) {
      if (group === 'unordered') notes.add('Unordered calls run in the order written.');
      const inner = [...path, index, group];
      return readCalls(read(v.array(anyJson), node[group] ?? null, inner), inner, notes, [
        ...groups,
        `${group}-${index + 1}`,
      ]);
    }
    const call = read(callSchema, node, [...path, index]);
    checkDirectives(call.arguments, 'input', [...path, index, 'arguments']);
    checkDirectives(call.result, 'result', [...path, index, 'result']);
    if (call.optional) notes.add('Optional calls became skipped steps.');
    return {
      tool: call.functionName,
      input: call.arguments ?? { $any: true },
      expect: 'success',
      result: call.result,
      skip: call.optional,
      optional: call.optional,
      groups: groups.length > 0 ? groups : undefined,
      mockOutput: call.mockOutput,
    };
  });
}

/** Each case is a suite that starts on a fresh page, as it does in webmcp-evals. */
export function readEvals(cases: Json[], notes: Set<string>): Suite[] {
  return cases.map((value, index) => {
    const { name, messages, expectedCall } = read(caseSchema, value, [index]);
    read(v.array(messageSchema), messages, [index, 'messages']);
    const last = messages.at(-1);
    const prompt = v.is(promptSchema, last) ? last.content : undefined;
    const history = prompt === undefined ? messages : messages.slice(0, -1);
    const calls = readCalls(expectedCall ?? [], [index, 'expectedCall'], notes);
    // Before ids are given out, which takes time by the square of the count.
    checkStepCount(calls.length, [index, 'expectedCall']);
    const ids = new Set<string>();
    return {
      name: takeCodePoints(
        name?.trim() || prompt?.trim() || `Case ${index + 1}`,
        SUITE_LIMITS.name / 2,
      ).trim(),
      prompt,
      history: history.length > 0 ? history : undefined,
      reload: true,
      steps: calls.map((call) => ({ id: claimStepId(call.tool, ids), ...call })),
    };
  });
}

/** A tools file is a suite that holds only a snapshot. */
export function readEvalsTools(value: Json): Suite {
  const { tools } = read(v.object({ tools: v.array(notAList(v.object(definitionEntries))) }), value);
  const snapshot = tools.map((tool) => ({
    ...tool,
    inputSchema: tool.inputSchema ?? undefined,
    outputSchema: tool.outputSchema ?? undefined,
  }));
  return { name: 'Tool definitions', steps: [], snapshot };
}
