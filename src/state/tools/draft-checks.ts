import { type ReadonlySignal, signal } from '@preact/signals';
import type { Json } from '../../core/json/json.ts';
import { type Validation, validateValue } from '../worker/validator.ts';

export interface Checks {
  latest: ReadonlySignal<Validation>;
  /** Resolves once `latest` is about the input as it stands. */
  refresh(): Promise<void>;
}

/** Keeps one validation in flight. Edits made meanwhile are checked together when it returns. */
export function createChecks(subject: ReadonlySignal<{ schema: Json; value: Json } | undefined>): Checks {
  const latest = signal<Validation>({ issues: [], schemaErrors: [] });
  let checked: unknown;
  let running = Promise.resolve();

  const catchUp = async (): Promise<void> => {
    for (let next = subject.peek(); next && next !== checked; next = subject.peek()) {
      const validation = await validateValue(next.schema, next.value);
      checked = next;
      if (next === subject.peek() && JSON.stringify(validation) !== JSON.stringify(latest.peek())) {
        latest.value = validation;
      }
    }
  };
  return {
    latest,
    refresh() {
      running = running.then(catchUp);
      return running;
    },
  };
}
