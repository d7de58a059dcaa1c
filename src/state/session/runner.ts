import type { ReadonlySignal } from '@preact/signals';
import type { Json } from '../../core/json/json.ts';
import { type Call, isPending, type OwnCaller } from '../../core/model/call.ts';
import { LIMITS } from '../../core/model/limits.ts';
import {
  consentSubjectOf,
  effectOf,
  needsConfirmation,
  returnsUntrustedContent,
  type Tool,
} from '../../core/model/tool.ts';
import { formatCount } from '../../core/text/format.ts';
import type { FrameCommand } from '../../protocol/port.ts';
import type { Timeline } from './timeline.ts';

export interface Question {
  tool: Tool;
  input: Json;
  caller: OwnCaller;
  /** Set where a yes may stand for this tool's later calls too. */
  remember?(): void;
}

/** Decides whether a call that must ask may run: a person's dialog, or an allow-list. False if the signal aborts first. */
export type Consent = (question: Question, signal: AbortSignal) => Promise<boolean>;

export interface RunOptions {
  caller?: OwnCaller;
  /**
   * Given this, every tool asks unless it is read-only, and the answers that the person chose to
   * have remembered are kept here. A tool that must always ask is never remembered.
   */
  remembered?: Set<string>;
  isDebugged?: boolean;
  /** Withdraws the question, or cancels the call. */
  signal?: AbortSignal;
  /** Gets each state of the call, from the moment that it is sent. */
  onProgress?(call: Call): void;
}

export interface Runner {
  /**
   * The one way to call a tool. It asks first where it must, sends the call once, and resolves when
   * the call has ended, in whatever way. Undefined means that the question was declined.
   */
  run(tool: Tool, input: Json, options?: RunOptions): Promise<Call | undefined>;
  /** Whether a call was refused because the page had replaced or removed its tool. Nothing ran. */
  wasOutdated(call: Call): boolean;
  cancel(call: Call): void;
  /** Takes news of a call, which may be one of this runner's. */
  receive(call: Call): void;
  /** This runner's calls that have not ended, even those that the timeline has dropped. */
  pending(): Call[];
}

interface RunnerParts {
  send(documentId: string, command: FrameCommand): boolean;
  tools: ReadonlySignal<readonly Tool[]>;
  timeline: Timeline;
  consent: Consent;
  lifetime: AbortSignal;
}

export function questionFor(question: Question, remembered: Set<string> | undefined): Question | undefined {
  const { tool } = question;
  if (needsConfirmation(tool)) return question;
  if (!remembered || effectOf(tool) === 'read-only') return undefined;
  const subject = consentSubjectOf(tool);
  return remembered.has(subject) ? undefined : { ...question, remember: () => remembered.add(subject) };
}

export function createRunner({ send, tools, timeline, consent, lifetime }: RunnerParts): Runner {
  const followed = new Map<string, { call: Call; follow(call: Call): void }>();
  const receive: Runner['receive'] = (call) => followed.get(call.id)?.follow(call);
  const cancel: Runner['cancel'] = ({ id, frame }) => void send(frame.documentId, { type: 'cancel', id });

  function dispatch(tool: Tool, input: string, caller: OwnCaller): Call {
    const { name, revision, frame } = tool;
    const id = crypto.randomUUID();
    const untrusted = returnsUntrustedContent(tool);
    const call = {
      type: 'call',
      id,
      time: Date.now(),
      toolName: name,
      caller,
      untrusted,
      frame,
      tool,
    } as const;
    if (input.length > LIMITS.valueSize) {
      const reason = `The input has ${formatCount(input.length)} characters; the limit is ${formatCount(LIMITS.valueSize)}.`;
      return { ...call, outcome: { status: 'refused', reason } };
    }
    if (!send(frame.documentId, { type: 'call', id, name, revision, input, caller })) {
      return {
        ...call,
        input,
        outcome: { status: 'refused', reason: "The tool's document is no longer there." },
      };
    }
    return { ...call, input, outcome: { status: 'running' } };
  }

  return {
    async run(tool, input, { caller = 'inspector', remembered, isDebugged, signal, onProgress } = {}) {
      const stop = AbortSignal.any(signal ? [lifetime, signal] : [lifetime]);
      const inputText = JSON.stringify(input);
      const question = questionFor({ tool, input, caller }, remembered);
      if (question && !(await consent(question, stop))) return undefined;
      if (stop.aborted) return undefined;

      const call = { ...dispatch(tool, inputText, caller), ...(isDebugged && { isDebugged }) };
      const { promise, resolve } = Promise.withResolvers<Call>();
      const onAbort = (): void => cancel(call);
      signal?.addEventListener('abort', onAbort);
      const follow = (latest: Call): void => {
        onProgress?.(latest);
        if (isPending(latest)) return;
        followed.delete(call.id);
        signal?.removeEventListener('abort', onAbort);
        resolve(latest);
      };
      followed.set(call.id, { call, follow });
      timeline.put([call]);
      receive(call);
      return promise;
    },
    wasOutdated: ({ outcome, tool }) =>
      outcome.status === 'refused' && !tools.peek().some((one) => one === tool),
    cancel,
    receive,
    pending: () => [...followed.values()].map(({ call }) => call),
  };
}
