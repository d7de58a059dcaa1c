import { exportJson } from '../export/export-json.ts';
import type { Json } from '../json/json.ts';
import type { Call } from '../model/call.ts';
import type { Tool } from '../model/tool.ts';
import { createMasker } from '../secrets/masker.ts';
import {
  declaredInInput,
  maskText,
  recordedSecretsOf,
  secretsOfCall,
  secretsOfInput,
} from '../secrets/secrets.ts';
import type { Explanation } from './failure.ts';
import type { Reply } from './replies.ts';
import { createRequestDescriber, type SentRequest } from './request-log.ts';

/** Tokens, as the provider counted them. */
export interface Usage {
  input: number;
  output: number;
}

/** One request to the model, and the text of its answer. */
export interface StepEntry {
  type: 'step';
  text: string;
  reasoning: string;
  request?: SentRequest;
  usage?: Usage;
  warnings?: Explanation[];
}

export interface CallEntry {
  type: 'call';
  /** As the model knows the tool. */
  name: string;
  input: Json;
  tool?: Tool;
  /** Missing unless it was sent to the page. */
  call?: Call;
  reply?: Reply;
}

/** Why the turn ended without an answer. */
export interface HaltEntry extends Explanation {
  type: 'halt';
  isFailure?: boolean;
}

export type ChatEntry = { type: 'prompt'; text: string } | StepEntry | CallEntry | HaltEntry;

/** Undefined if the provider has reported none. */
export function totalUsage(entries: readonly ChatEntry[]): Usage | undefined {
  const counts = entries.flatMap((entry) => (entry.type === 'step' && entry.usage) || []);
  if (counts.length === 0) return undefined;
  return counts.reduce((sum, each) => ({ input: sum.input + each.input, output: sum.output + each.output }));
}

function secretsOf(entry: ChatEntry): string[] {
  if (entry.type !== 'call') return [];
  return entry.call ? secretsOfCall(entry.call) : secretsOfInput(JSON.stringify(entry.input), entry.tool);
}

const hasRun = (entry: ChatEntry): entry is CallEntry & { call: Call } =>
  entry.type === 'call' && entry.call !== undefined && entry.call.outcome.status !== 'refused';

/**
 * The user's messages, with `keys` masked. So are the secrets of calls that did not run, since saving a
 * suite does not see those.
 */
export function promptIn(entries: readonly ChatEntry[], keys: readonly string[]): string {
  const prompts = entries.flatMap((entry) => (entry.type === 'prompt' ? entry.text : []));
  const unsent = entries.filter((entry) => !hasRun(entry)).flatMap(secretsOf);
  return maskText(prompts.join('\n\n'), [...keys, ...unsent]);
}

/** The calls that ran. */
export function callsIn(entries: readonly ChatEntry[]): Call[] {
  return entries.filter(hasRun).map(({ call }) => call);
}

function describeEntry(entry: ChatEntry, describeRequest: (request: SentRequest) => Json): object {
  if (entry.type === 'step' && entry.request) return { ...entry, request: describeRequest(entry.request) };
  if (entry.type !== 'call') return entry;
  const { tool, call, ...asked } = entry;
  const [status, thrown] = [call?.outcome.status, call?.thrown?.message];
  return { ...asked, tool: tool?.name, origin: tool?.frame.origin, status, thrown };
}

/** The whole chat, with `keys` and whatever looks like a password or token masked. */
export function exportTrace(entries: readonly ChatEntry[], keys: readonly string[]): string {
  const known = [...new Set([...keys, ...entries.flatMap(secretsOf)])];
  const exact = entries.flatMap((entry) => {
    if (entry.type !== 'call') return [];
    return entry.call
      ? recordedSecretsOf(entry.call)
      : declaredInInput(JSON.stringify(entry.input), entry.tool);
  });
  const describeRequest = createRequestDescriber();
  const described = createMasker({ known, exact }).value(
    entries.map((entry) => describeEntry(entry, describeRequest)) as Json,
  );
  return exportJson({ format: 'webmcp-inspector/agent-trace', version: 2, entries: described });
}
