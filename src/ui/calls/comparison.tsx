import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { hasInexactNumber } from '../../core/json/inexact-numbers.ts';
import { isJsonObject, type Json } from '../../core/json/json.ts';
import { type Call, isPending, readResult } from '../../core/model/call.ts';
import { takeCodePoints } from '../../core/text/code-points.ts';
import { formatTime } from '../../core/text/format.ts';
import { revealHidden } from '../../core/text/hidden-characters.ts';
import { useSession } from '../context.ts';
import { TextDiff } from '../parts/text-diff.tsx';
import { UntrustedFrame } from '../result/result-text.tsx';
import { statusBadge } from '../result/status.ts';

const CHOICES = 30;

/** Two objects are the same value whatever the order of their keys. */
const inKeyOrder = (_: string, value: Json): Json =>
  isJsonObject(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

function comparableText(call: Call): string {
  const { outcome, thrown } = call;
  if (outcome.status !== 'returned') {
    const error = thrown?.message ?? (outcome.status === 'failed' ? outcome.error : '');
    return `${statusBadge(call).label}\n${error ?? ''}`;
  }
  const { text, value } = readResult(outcome);
  return typeof value === 'object' && !hasInexactNumber(outcome.text)
    ? JSON.stringify(value, inKeyOrder, 2)
    : text;
}

/** This call's result against another's: the latest of the same tool are offered first. */
export function Comparison({ call }: { call: Call }): JSX.Element | null {
  const chosen = useSignal<Call | undefined>(undefined);
  const others = useSession().timeline.calls.value.filter(
    (other) => other.id !== call.id && !isPending(other),
  );
  if (isPending(call) || others.length === 0) return null;
  const latest = (sameTool: boolean): Call[] =>
    others
      .filter(({ toolName }) => (toolName === call.toolName) === sameTool)
      .slice(-CHOICES)
      .reverse();
  const other = chosen.value;
  const choices = [...new Set([...latest(true), ...latest(false), ...(other ? [other] : [])])];

  return (
    <section aria-label="Comparison" class="stack comparison">
      <label class="row">
        <strong>Compare with</strong>
        <select
          class="grow"
          value={other?.id ?? ''}
          onChange={(event) => {
            chosen.value = choices.find(({ id }) => id === event.currentTarget.value);
          }}
        >
          <option value="">another call…</option>
          {choices.map(({ id, time, toolName, input = '' }) => (
            <option key={id} value={id}>
              {revealHidden(takeCodePoints(`${formatTime(time)} ${toolName} ${input}`, 70))}
            </option>
          ))}
        </select>
      </label>
      {other && (
        <UntrustedFrame when={call.untrusted || other.untrusted}>
          <TextDiff
            before={comparableText(other)}
            after={comparableText(call)}
            legend="− the other call, + this call"
          />
        </UntrustedFrame>
      )}
    </section>
  );
}
