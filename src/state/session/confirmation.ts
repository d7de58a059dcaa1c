import { computed, type ReadonlySignal, signal } from '@preact/signals';
import type { Json } from '../../core/json/json.ts';
import type { OwnCaller } from '../../core/model/call.ts';
import type { Tool } from '../../core/model/tool.ts';

export interface Question {
  tool: Tool;
  input: Json;
  caller: OwnCaller;
  /** Set where a yes may stand for this tool's later calls too. */
  remember?(): void;
}

export interface OpenQuestion extends Question {
  id: string;
  answer(confirmed: boolean): void;
}

export interface Confirmation {
  /** The question to show. Others wait their turn. */
  current: ReadonlySignal<OpenQuestion | undefined>;
  /** Resolves to false if the signal aborts first. */
  ask(question: Question, signal: AbortSignal): Promise<boolean>;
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
