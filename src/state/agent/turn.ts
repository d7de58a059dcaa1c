import type { Signal } from '@preact/signals';
import type { ToolResultPart } from 'ai';
import { type Explanation, explainFailure, type ProviderFailure } from '../../core/agent/failure.ts';
import { explainFitting, type FittedOffer, type FittedTool, fitTools } from '../../core/agent/fitting.ts';
import type { Offer } from '../../core/agent/offer.ts';
import { notRun, type Reply, replyTo } from '../../core/agent/replies.ts';
import type { RequestLog } from '../../core/agent/request-log.ts';
import type { ScreenedCall, Screening } from '../../core/agent/screening.ts';
import type { Connection } from '../../core/agent/setup.ts';
import type { CallEntry, ChatEntry, HaltEntry, StepEntry } from '../../core/agent/transcript.ts';
import type { Wait } from '../../core/agent/wait.ts';
import { isJsonObject } from '../../core/json/json.ts';
import type { Call } from '../../core/model/call.ts';
import { effectOf } from '../../core/model/tool.ts';
import { plural } from '../../core/text/format.ts';
import { arrivalOf } from '../session/page-waits.ts';
import type { Session } from '../session/session.ts';
import type { Answer } from './ask-model.ts';
import type { History } from './history.ts';
import type { Scope } from './scope.ts';

export type Halt = Omit<HaltEntry, 'type'>;

export interface TurnParts {
  session: Session;
  scope: Scope;
  connection: Connection;
  stepLimit: number;
  signal: AbortSignal;
  history: History;
  logRequest: RequestLog;
  waiting: Signal<Wait | undefined>;
  /** The warnings given so far, each of which is given once. */
  warned: Set<string>;
  remembered: Set<string>;
  screening: Screening;
  nextOffer(): Promise<Offer>;
  /** Adds an entry to the transcript, and returns a function that updates it. */
  add<Added extends ChatEntry>(entry: Added): (changes: Partial<Added>) => void;
}

async function runCall(asked: ScreenedCall, offer: FittedOffer, turn: TurnParts): Promise<Reply> {
  const { session, scope, signal, remembered } = turn;
  const { name } = asked;
  // The very revision that the model was shown. The page refuses the call if it has another now.
  const { tool, restore } = offer.get(name) ?? {};
  const restored = isJsonObject(asked.input) ? restore?.(asked.input) : undefined;
  const input = isJsonObject(restored) ? restored : asked.input;
  const objection = typeof restored === 'string' ? restored : asked.objection;
  const update = turn.add<CallEntry>({ type: 'call', name, input, tool });

  async function attempt(): Promise<Reply> {
    if (!tool) return notRun('No tool of that name was offered.');
    if (!scope.isOffered(tool)) return notRun('The user no longer offers this tool.');
    if (objection) return notRun(objection);
    const onProgress = (call: Call): void => update({ call });
    const call = await session.runner.run(tool, input, { caller: 'agent', remembered, signal, onProgress });
    if (!call) return notRun(signal.aborted ? 'The user stopped the chat.' : 'The user declined this call.');
    if (call.outcome.status !== 'refused' && effectOf(tool) !== 'read-only') turn.screening.noteEffect(asked);
    return replyTo(call, await arrivalOf(call, session, signal));
  }
  const reply = await attempt();
  update({ reply });
  return reply;
}

/** Runs an answer's calls one at a time, since each may change the page under the next. */
async function actOn(answer: Answer, offer: FittedOffer, turn: TurnParts): Promise<void> {
  const calls = turn.screening.screen(answer.calls);
  const results: ToolResultPart[] = [];
  for (const call of calls) {
    const { text, isError } = await runCall(call, offer, turn);
    const output = { type: isError ? 'error-text' : 'text', value: text } as const;
    results.push({ type: 'tool-result', toolCallId: call.id, toolName: call.name, output });
  }
  const inOrder = calls.values();
  const content = answer.parts.map((part) => {
    const call = part.type === 'tool-call' && inOrder.next().value;
    // Providers refuse a history in which an input is not an object.
    return call ? { ...part, toolCallId: call.id, input: isJsonObject(call.input) ? call.input : {} } : part;
  });
  // A signature names its call, whose id may have been changed to make it unique.
  const details = answer.details.map((detail) => {
    const call = calls[answer.calls.findIndex(({ id }) => id === detail.id)];
    return call ? { ...detail, id: call.id } : detail;
  });
  const providerOptions =
    details.length > 0 ? { openaiCompatible: { reasoning_details: details } } : undefined;
  turn.history.push({ role: 'assistant', content, providerOptions });
  if (results.length > 0) turn.history.push({ role: 'tool', content: results });
}

function fitOffer(named: Offer, { provider }: Connection): { offer: FittedOffer; notes: Explanation[] } {
  const fitting = fitTools(named.values(), provider);
  const offer = new Map<string, FittedTool>();
  for (const [name, tool] of named) {
    const fitted = fitting.fitted.get(tool);
    if (fitted) offer.set(name, fitted);
  }
  return { offer, notes: explainFitting(fitting, provider) };
}

async function ask(
  offer: FittedOffer,
  notes: Explanation[],
  turn: TurnParts,
): Promise<Answer | ProviderFailure> {
  const { connection, history, logRequest, signal, waiting, warned } = turn;
  const { askModel } = await import('./ask-model.ts');
  const onProgress = turn.add<StepEntry>({ type: 'step', text: '', reasoning: '' });
  const warnings: Explanation[] = [];
  function warn(warning: Explanation, subject = warning.title): void {
    if (warned.has(subject)) return;
    warned.add(subject);
    warnings.push(warning);
    onProgress({ warnings: [...warnings] });
  }
  for (const note of notes) warn(note, JSON.stringify(note));
  const askedAt = Date.now();
  waiting.value = { askedAt, heardAt: askedAt };
  function onHeard(): void {
    // The wait is shown in seconds, and each change costs a render.
    if (Date.now() - (waiting.value?.heardAt ?? 0) >= 1000) waiting.value = { askedAt, heardAt: Date.now() };
  }
  // Whatever listens to the turn's signal holds the whole request until the turn ends.
  const request = new AbortController();
  const abort = (): void => request.abort(signal.reason);
  signal.addEventListener('abort', abort);
  try {
    signal.throwIfAborted();
    return await askModel({
      connection,
      history,
      logRequest,
      offer,
      signal: request.signal,
      onProgress,
      onWarning: warn,
      onHeard,
    });
  } finally {
    signal.removeEventListener('abort', abort);
    waiting.value = undefined;
  }
}

/** Runs the model and its calls until it answers. Returns the reason if it stopped earlier. */
export async function runTurn(turn: TurnParts): Promise<Halt | undefined> {
  const { connection, stepLimit, signal } = turn;
  for (let step = 0; step < stepLimit; step++) {
    const { offer, notes } = fitOffer(await turn.nextOffer(), connection);
    signal.throwIfAborted();
    const answer = await ask(offer, notes, turn);
    signal.throwIfAborted();
    if ('words' in answer) return { ...explainFailure(answer, connection, offer), isFailure: true };
    if (answer.parts.length === 0) return { title: 'The model answered with nothing.', advice: '' };
    await actOn(answer, offer, turn);
    signal.throwIfAborted();
    if (answer.calls.length === 0) return undefined;
  }
  return { title: `Paused after ${plural(stepLimit, 'step')}.`, advice: 'That is the step limit.' };
}
