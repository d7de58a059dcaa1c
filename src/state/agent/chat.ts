import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import type { ModelMessage } from 'ai';
import { createNamer, type Offer } from '../../core/agent/offer.ts';
import { createScreening } from '../../core/agent/screening.ts';
import type { Connection } from '../../core/agent/setup.ts';
import type { ChatEntry } from '../../core/agent/transcript.ts';
import { describeError } from '../../core/text/format.ts';
import { perSession, type Session } from '../session/session.ts';
import { waitUntil } from '../session/wait-for.ts';
import { pageSettled } from './page-waits.ts';
import { createScope, type Scope } from './scope.ts';
import { setup } from './setup-store.ts';
import { type Halt, runTurn, type TurnParts } from './turn.ts';

export interface Chat {
  entries: ReadonlySignal<readonly ChatEntry[]>;
  /** The index of the one entry that is shown in full. */
  expanded: Signal<number | undefined>;
  scope: Scope;
  isBusy: ReadonlySignal<boolean>;
  /** The origin that the chat is waiting for an answer about. */
  askedOrigin: ReadonlySignal<string | undefined>;
  /** Without a prompt, goes on from where the model was halted. No call is made again. */
  send(connection: Connection, prompt?: string): Promise<void>;
  stop(): void;
}

const STOPPED: Halt = { title: 'Stopped.', advice: '' };

function createChat(session: Session): Chat {
  const entries = signal<readonly ChatEntry[]>([]);
  const running = signal<AbortController | undefined>(undefined);
  const isAsking = signal(false);
  const scope = createScope(session.frames);
  const nameTools = createNamer();
  const messages: ModelMessage[] = [];
  const memory = { session, scope, messages, remembered: new Set<string>(), screen: createScreening() };

  const add: TurnParts['add'] = (entry) => {
    const index = entries.value.length;
    entries.value = [...entries.value, entry];
    return (changes) => {
      entries.value = entries.value.with(index, { ...entry, ...entries.value[index], ...changes });
    };
  };

  async function nextOffer(stop: AbortSignal): Promise<Offer> {
    await pageSettled(session, stop);
    isAsking.value = true;
    await waitUntil(() => scope.undecided.value.length === 0, stop);
    isAsking.value = false;
    return nameTools(scope.offered.value);
  }

  return {
    entries,
    expanded: signal(undefined),
    scope,
    isBusy: computed(() => running.value !== undefined),
    askedOrigin: computed(() => (isAsking.value ? scope.undecided.value[0] : undefined)),
    async send(connection, prompt) {
      if (running.value) return;
      running.value = new AbortController();
      const signal = AbortSignal.any([running.value.signal, session.lifetime]);
      scope.bind();
      if (prompt !== undefined) {
        add({ type: 'prompt', text: prompt });
        messages.push({ role: 'user', content: prompt });
      }
      const { stepLimit } = setup.value;
      const turn = { ...memory, connection, stepLimit, signal, add, nextOffer: () => nextOffer(signal) };
      const halt = await runTurn(turn).catch(
        (error): Halt =>
          signal.aborted
            ? STOPPED
            : { title: 'The chat could not go on.', advice: describeError(error), isFailure: true },
      );
      if (halt) add({ type: 'halt', ...halt });
      running.value = undefined;
    },
    stop: () => running.value?.abort(),
  };
}

/** What the Agent view holds for one tab. */
export interface Agent {
  chat: ReadonlySignal<Chat>;
  /** The message that is being typed. */
  draft: Signal<string>;
  startOver(): void;
}

export const agentOf = perSession((session): Agent => {
  const chat = signal(createChat(session));
  return {
    chat,
    draft: signal(''),
    startOver() {
      chat.value.stop();
      chat.value = createChat(session);
    },
  };
});
