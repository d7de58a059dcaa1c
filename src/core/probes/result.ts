import { errorUnexplained } from '../audit/rules/error-unexplained.ts';
import { type Call, readResult, reportedFailure } from '../model/call.ts';
import { type Tool, waitsForPerson } from '../model/tool.ts';
import { formatCount } from '../text/format.ts';
import type { Probe } from './probe.ts';

/** What a tool made of a probe. `unexplained` is a failure with a bare code or no message. */
export const ANSWERS = ['accepted', 'explained', 'unexplained', 'threw', 'unknown'] as const;
export type Answer = (typeof ANSWERS)[number];

export interface ProbeResult extends Probe {
  call: Call;
  answer: Answer;
  /** The result, or the error. Page text. */
  text: string;
}

/** The engine's own errors, which a hook library catches and returns as if the tool had explained itself. */
const ENGINE_ERROR =
  /Cannot (read|set) properties of (undefined|null)|Cannot destructure property| is not (a function|iterable)\b/;

function answerOf(call: Call): Pick<ProbeResult, 'answer' | 'text'> {
  const { outcome, thrown } = call;
  switch (outcome.status) {
    case 'returned': {
      const failure = reportedFailure(outcome);
      const { text } = readResult(outcome);
      if (failure === undefined) return { answer: 'accepted', text };
      if (ENGINE_ERROR.test(failure)) return { answer: 'threw', text: failure };
      const isBare = Boolean(errorUnexplained.call?.(call, {}).length);
      return isBare ? { answer: 'unexplained', text } : { answer: 'explained', text: failure || text };
    }
    case 'navigated':
      return { answer: 'accepted', text: 'The form was submitted.' };
    case 'failed':
      // The browser itself tells the caller what is wrong with a form's input.
      if (call.tool?.kind === 'form' && !thrown && outcome.error)
        return { answer: 'explained', text: outcome.error };
      return { answer: 'threw', text: thrown?.message ?? outcome.error ?? '' };
    default:
      return { answer: 'unknown', text: 'The call gave no answer. The tool may have run.' };
  }
}

export function resultOf(probe: Probe, call: Call): ProbeResult {
  return { ...probe, call, ...answerOf(call) };
}

/** Valid input may name something that does not exist, so an explained failure is never a fault. */
export function isFault({ isValid, answer }: Pick<ProbeResult, 'isValid' | 'answer'>): boolean {
  return answer === 'threw' || answer === 'unexplained' || (answer === 'accepted' && !isValid);
}

/** In code points. Undefined if no call returned. */
export function largestResult(results: readonly ProbeResult[]): number | undefined {
  const lengths = results.flatMap(({ call: { outcome } }) =>
    outcome.status === 'returned' ? outcome.length : [],
  );
  return lengths.length > 0 ? Math.max(...lengths) : undefined;
}

/** `3 accepted, 1 threw`. */
export function describeAnswers(results: readonly Pick<ProbeResult, 'answer'>[]): string {
  return ANSWERS.flatMap((answer) => {
    const count = results.filter((result) => result.answer === answer).length;
    return count > 0 ? `${formatCount(count)} ${answer}` : [];
  }).join(', ');
}

/** Why a tool cannot be probed, whatever its schema. */
export function whyUnprobeable(tool: Tool): string | undefined {
  if (waitsForPerson(tool)) return 'This form waits for a person to submit each call.';
  return tool.tooLarge && tool.inputSchema === undefined ? tool.tooLarge : undefined;
}

/** What a step saved from a probe must expect, where that is not what happened: a suite should not keep a fault. */
export function dueOutcome({ isValid, answer }: ProbeResult): 'success' | 'failure' | undefined {
  if (isValid) return answer === 'threw' ? 'success' : undefined;
  return answer === 'accepted' ? 'failure' : undefined;
}
