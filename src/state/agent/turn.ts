import type { ModelMessage, ToolResultPart } from 'ai';
import { explainFailure } from '../../core/agent/failure.ts';
import type { Offer } from '../../core/agent/offer.ts';
import { notRun, type Reply, replyTo } from '../../core/agent/replies.ts';
import type { AskedCall, ScreenedCall } from '../../core/agent/screening.ts';
import type { Connection } from '../../core/agent/setup.ts';
import type { CallEntry, ChatEntry, HaltEntry, StepEntry } from '../../core/agent/transcript.ts';
import { isJsonObject } from '../../core/json/json.ts';
import type { Call } from '../../core/model/call.ts';
import { plural } from '../../core/text/format.ts';
import type { Session } from '../session/session.ts';
import type { Answer } from './ask-model.ts';
import { arrivalOf } from './page-waits.ts';
import type { Scope } from './scope.ts';

export type Halt = Omit<HaltEntry, 'type'>;

export interface TurnParts {
  session: Session;
  scope: Scope;
  connection: Connection;
  stepLimit: number;
  signal: AbortSignal;
  /** The model's side of the chat. Each call in it has its result, however a turn ends. */
  messages: ModelMessage[];
  remembered: Set<string>;
  screen(calls: readonly AskedCall[]): ScreenedCall[];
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
    return replyTo(call, await arrivalOf(call, session, signal));
  }
  const reply = await attempt();
  update({ reply });
  return reply;
}

/** Runs an answer's calls one at a time, since each may change the page under the next. */
async function actOn(answer: Answer, offer: Offer, turn: TurnParts): Promise<void> {
  const calls = turn.screen(answer.calls);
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
  turn.messages.push({ role: 'assistant', content });
  if (results.length > 0) turn.messages.push({ role: 'tool', content: results });
}

/** Runs the model and its calls until it answers. Returns the reason if it stopped earlier. */
export async function runTurn(turn: TurnParts): Promise<Halt | undefined> {
  const { connection, stepLimit, signal, messages } = turn;
  const { askModel } = await import('./ask-model.ts');
  for (let step = 0; step < stepLimit; step++) {
    const offer = await turn.nextOffer();
    signal.throwIfAborted();
    const onProgress = turn.add<StepEntry>({ type: 'step', text: '', reasoning: '' });
    const answer = await askModel({ connection, messages, offer, signal, onProgress });
    signal.throwIfAborted();
    if ('words' in answer) return { ...explainFailure(answer, connection), isFailure: true };
    if (answer.parts.length === 0) return { title: 'The model answered with nothing.', advice: '' };
    await actOn(answer, offer, turn);
    signal.throwIfAborted();
    if (answer.calls.length === 0) return undefined;
  }
  return { title: `Paused after ${plural(stepLimit, 'step')}.`, advice: 'That is the step limit.' };
}
