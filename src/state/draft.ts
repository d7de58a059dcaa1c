import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { type Json, parseJson, prettyJson } from '../core/json.ts';
import type { InputIssue } from '../core/schema/validate.ts';
import { validateValue } from './validator.ts';

export type { InputIssue };
export type Payload = { ok: true; value: Json } | { ok: false; reason: string };

export interface Draft {
  text: Signal<string>;
  payload: ReadonlySignal<Payload>;
  issues: ReadonlySignal<readonly InputIssue[]>;
  validate(): Promise<readonly InputIssue[]>;
  setSchema(schema: Json | undefined): void;
  load(value: Json): void;
}

export function createDraft(schema: Json | undefined): Draft {
  const text = signal('{}');
  const issues = signal<readonly InputIssue[]>([]);
  const payload = computed((): Payload => {
    const value = parseJson(text.value);
    return value === undefined ? { ok: false, reason: 'The input is not JSON.' } : { ok: true, value };
  });
  return {
    text,
    payload,
    issues,
    async validate() {
      issues.value = payload.value.ok ? (await validateValue(schema ?? {}, payload.value.value)).issues : [];
      return issues.value;
    },
    setSchema(next) {
      schema = next;
    },
    load(value) {
      text.value = prettyJson(value);
    },
  };
}
