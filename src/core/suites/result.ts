import { isJsonObject, type Json, parseWithinDepth } from '../json/json.ts';
import { type Outcome, type Returned, resultValue, returned } from '../model/call.ts';
import { valueAt } from '../schema/values.ts';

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
export interface StepResult {
  text: string;
  value: Json;
}

const fromText = (text: string): StepResult => {
  const value = parseWithinDepth(text);
  return { text, value: value === undefined ? text : value };
};

/** What the caller has to read, each text against the budget. */
export function receivedTexts({ outcome, jsonLd }: CallResponse): Returned[] {
  return outcome.status === 'returned' ? [outcome] : (jsonLd ?? []).map((block) => returned(block.trim()));
}

export function resultOf(response: CallResponse): StepResult {
  const { outcome, thrown } = response;
  if (outcome.status === 'returned') {
    // As in webmcp-evals, an MCP envelope stands for its first text block.
    const block = valueAt(resultValue(outcome), ['content', 0, 'text']);
    return fromText(typeof block === 'string' ? block : outcome.text);
  }
  if (outcome.status === 'navigated') {
    const value = receivedTexts(response).map(({ text }) => fromText(text).value);
    return { text: JSON.stringify(value), value };
  }
  const message = thrown ?? (outcome.status === 'failed' ? outcome.error : undefined) ?? '';
  return { text: message, value: message };
}

/** An expectation about text is matched against the text, even where that happens to be JSON. */
export function subjectFor(expected: Json, { text, value }: StepResult): Json {
  const isAboutText =
    typeof expected === 'string' ||
    (isJsonObject(expected) && ('$contains' in expected || '$pattern' in expected));
  return isAboutText && typeof value !== 'string' ? text : value;
}
