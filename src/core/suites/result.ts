import { quoteInexactNumbers } from '../json/inexact-numbers.ts';
import { isJsonObject, type Json, parseWithinDepth } from '../json/json.ts';
import { type Outcome, type Returned, readResult, returned } from '../model/call.ts';
import { type ResultReading, readResultText } from '../model/read-result.ts';

/** How a step's call ended. */
export interface CallResponse {
  outcome: Outcome;
  /** The tool's own message, where it threw. */
  thrown?: string;
  /** Where a form navigated: its destination's blocks, or null if they could not be read. */
  jsonLd?: string[] | null;
  httpStatus?: number;
  /** The page registered the tool anew just before the call, which therefore never reached it. */
  wasOutdated?: boolean;
}

/** What a step's expectation is matched against, and later steps take values from. */
export interface StepResult extends Pick<ResultReading, 'text' | 'value' | 'envelope'> {
  /** The value with its long integers as strings, if it has any that parsing rounds. */
  exactValue?: Json;
}

const parseExactly = (text: string): Json | undefined =>
  parseWithinDepth(text) === undefined ? undefined : parseWithinDepth(quoteInexactNumbers(text));

/** What the caller has to read, each text against the budget. */
export function receivedTexts({ outcome, jsonLd }: CallResponse): Returned[] {
  return outcome.status === 'returned' ? [outcome] : (jsonLd ?? []).map((block) => returned(block.trim()));
}

export function resultOf(response: CallResponse): StepResult {
  const { outcome, thrown } = response;
  const texts = receivedTexts(response);
  const exact = texts.some(({ text }) => /\d{16}/.test(text))
    ? texts.map(({ text }) => readResultText(text, parseExactly).value)
    : undefined;
  if (outcome.status === 'returned') return { ...readResult(outcome), exactValue: exact?.[0] };
  if (outcome.status === 'navigated') {
    const value = texts.map((block) => readResult(block).value);
    return { text: JSON.stringify(value), value, exactValue: exact };
  }
  const message = thrown ?? (outcome.status === 'failed' ? outcome.error : undefined) ?? '';
  return { text: message, value: message };
}

export function isAboutText(expected: Json): boolean {
  return (
    typeof expected === 'string' ||
    (isJsonObject(expected) && ('$contains' in expected || '$pattern' in expected))
  );
}

/** An expectation about text is matched against the text, even where that happens to be JSON. */
export function subjectFor(expected: Json, { text, value }: StepResult): Json {
  return isAboutText(expected) && typeof value !== 'string' ? text : value;
}
