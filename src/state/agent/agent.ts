import { type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { perSession } from '../session/session.ts';
import { type Chat, createChat } from './chat.ts';
import { setup } from './setup-store.ts';

/** What the Agent view holds for one tab. */
export interface Agent {
  chat: ReadonlySignal<Chat>;
  /** The message that is being typed. */
  draft: Signal<string>;
  startOver(): void;
}

export const agentOf = perSession((session): Agent => {
  const chat = signal(createChat(session, setup));
  return {
    chat,
    draft: signal(''),
    startOver() {
      chat.value.stop();
      chat.value = createChat(session, setup);
    },
  };
});
