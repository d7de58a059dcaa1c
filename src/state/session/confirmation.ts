import { computed, type ReadonlySignal, signal } from '@preact/signals';
import type { Consent, Question } from './runner.ts';

export interface OpenQuestion extends Question {
  id: string;
  answer(confirmed: boolean): void;
}

export interface Confirmation {
  /** The question to show. Others wait their turn. */
  current: ReadonlySignal<OpenQuestion | undefined>;
  ask: Consent;
}

export function createConfirmation(): Confirmation {
  const queue = signal<readonly OpenQuestion[]>([]);
  return {
    current: computed(() => queue.value[0]),
    ask(question, abort) {
      if (abort.aborted) return Promise.resolve(false);
      const { promise, resolve } = Promise.withResolvers<boolean>();
      const open: OpenQuestion = {
        ...question,
        id: crypto.randomUUID(),
        answer(confirmed) {
          queue.value = queue.peek().filter((waiting) => waiting !== open);
          resolve(confirmed);
        },
      };
      abort.addEventListener('abort', () => open.answer(false));
      queue.value = [...queue.peek(), open];
      return promise;
    },
  };
}
