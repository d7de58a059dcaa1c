import type { Signal } from '@preact/signals';
import type { ToolResultPart } from 'ai';
import { explainFailure, type ProviderFailure } from '../../core/agent/failure.ts';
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
import type { Session } from '../session/session.ts';
import type { Answer } from './ask-model.ts';
import type { History } from './history.ts';
import { arrivalOf } from './page-waits.ts';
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
  /** The titles of the warnings given so far, each of which is given once. */
  warned: Set<string>;
  remembered: Set<string>;
  screening: Screening;
  nextOffer(): Promise<Offer>;
  /** Adds an entry to the transcript, and returns a function that updates it. */
  add<Added extends ChatEntry>(entry: Added): (changes: Partial<Added>) => void;
}

async function runCall(asked: ScreenedCall, offer: Offer, turn: TurnParts): Promise<Reply> {
  const { session, scope, signal, remembered } = turn;
  const { name, input, objection } = asked;
  // The very revision that the model was shown. The page refuses the call if it has another now.
  const tool = offer.get(name);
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
async function actOn(answer: Answer, offer: Offer, turn: TurnParts): Promise<void> {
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

async function ask(offer: Offer, turn: TurnParts): Promise<Answer | ProviderFailure> {
  const { connection, history, logRequest, signal, waiting, warned } = turn;
  const { askModel } = await import('./ask-model.ts');
  const update = turn.add<StepEntry>({ type: 'step', text: '', reasoning: '' });
  function onProgress({ warning, ...changes }: Partial<StepEntry>): void {
    const isNews = warning && !warned.has(warning.title);
    if (isNews) warned.add(warning.title);
    update(isNews ? { ...changes, warning } : changes);
  }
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
    const offer = await turn.nextOffer();
    signal.throwIfAborted();
    const answer = await ask(offer, turn);
    signal.throwIfAborted();
    if ('words' in answer) return { ...explainFailure(answer, connection), isFailure: true };
    if (answer.parts.length === 0) return { title: 'The model answered with nothing.', advice: '' };
    await actOn(answer, offer, turn);
    signal.throwIfAborted();
    if (answer.calls.length === 0) return undefined;
  }
  return { title: `Paused after ${plural(stepLimit, 'step')}.`, advice: 'That is the step limit.' };
}
