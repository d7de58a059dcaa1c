import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { createNamer, type Offer } from '../../core/agent/offer.ts';
import { createRequestLog } from '../../core/agent/request-log.ts';
import { createScreening } from '../../core/agent/screening.ts';
import type { Connection, Setup } from '../../core/agent/setup.ts';
import type { ChatEntry } from '../../core/agent/transcript.ts';
import type { Wait } from '../../core/agent/wait.ts';
import { describeError } from '../../core/text/format.ts';
import { pageSettled } from '../session/page-waits.ts';
import type { Session } from '../session/session.ts';
import { waitUntil } from '../session/wait-for.ts';
import { createHistory } from './history.ts';
import { createScope, type Scope } from './scope.ts';
import { type Halt, runTurn, type TurnParts } from './turn.ts';

export interface Chat {
  entries: ReadonlySignal<readonly ChatEntry[]>;
  /** The index of the one entry that is shown in full. */
  expanded: Signal<number | undefined>;
  scope: Scope;
  isBusy: ReadonlySignal<boolean>;
  /** Set while the model has a request. */
  waiting: ReadonlySignal<Wait | undefined>;
  /** The origin that the chat is waiting for an answer about. */
  askedOrigin: ReadonlySignal<string | undefined>;
  /** Without a prompt, goes on from where the model was halted. No call is made again. */
  send(connection: Connection, prompt?: string): Promise<void>;
  /** Gives up the request that is waited for, and sends it again. */
  askAgain(connection: Connection): Promise<void>;
  stop(): void;
}

const STOPPED: Halt = { title: 'Stopped.', advice: '' };
const GIVEN_UP: Halt = {
  title: 'Asked again.',
  advice: 'No whole answer had come, and no call in it was run.',
};

export function createChat(session: Session, setup: ReadonlySignal<Setup>): Chat {
  const entries = signal<readonly ChatEntry[]>([]);
  const running = signal<AbortController | undefined>(undefined);
  const isAsking = signal(false);
  const scope = createScope(session.frames);
  const nameTools = createNamer();
  const waiting = signal<Wait | undefined>(undefined);
  const history = createHistory();
  const screening = createScreening();
  const memory = {
    session,
    scope,
    history,
    screening,
    waiting,
    logRequest: createRequestLog(),
    remembered: new Set<string>(),
    warned: new Set<string>(),
  };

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

  const chat: Chat = {
    entries,
    waiting,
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
        history.push({ role: 'user', content: prompt });
        screening.forgetEffects();
      }
      const { stepLimit } = setup.value;
      const turn = { ...memory, connection, stepLimit, signal, add, nextOffer: () => nextOffer(signal) };
      const halt = await runTurn(turn).catch(
        (error): Halt =>
          signal.aborted
            ? signal.reason === GIVEN_UP
              ? GIVEN_UP
              : STOPPED
            : { title: 'The chat could not go on.', advice: describeError(error), isFailure: true },
      );
      if (halt) add({ type: 'halt', ...halt });
      running.value = undefined;
    },
    async askAgain(connection) {
      if (!waiting.value) return;
      running.value?.abort(GIVEN_UP);
      if (await waitUntil(() => !running.value, session.lifetime)) await chat.send(connection);
    },
    stop: () => running.value?.abort(),
  };
  return chat;
}
