import { isJsonObject, parseWithinDepth } from '../json/json.ts';
import { countCodePoints } from '../text/code-points.ts';
import { LIMITS } from './limits.ts';
import { mayReportFailure, type ResultReading, readResultText } from './read-result.ts';
import type { Thrown } from './thrown.ts';
import type { FrameInfo, Tool } from './tool.ts';

/** The routes by which this extension calls a tool. */
export type OwnCaller = 'inspector' | 'suite' | 'agent' | 'probe';
/** `external` is a browser agent, a CDP client, another extension or another frame: they look alike. */
export type Caller = OwnCaller | 'page' | 'external';

export interface Returned {
  status: 'returned';
  /** What the caller received, up to the size limit. */
  text: string;
  /** In code points, of the whole text. */
  length: number;
  /** The text was past the size limit, and only its start is kept. */
  clipped?: boolean;
}

export type Outcome =
  | { status: 'running' }
  /** A form is filled in, and waits for a person to submit it. */
  | { status: 'waiting' }
  | Returned
  /** A form was submitted the ordinary way. The caller received null. */
  | { status: 'navigated'; target: 'self' | 'other' | 'dialog' }
  /** `error` is what the caller received; missing where that could not be seen. */
  | { status: 'failed'; error?: string }
  | { status: 'cancelled' }
  /** The tool did not run. */
  | { status: 'refused'; reason: string }
  /** The tool may have run. */
  | { status: 'unknown'; reason: string };

export const RETURN_KINDS = [
  'string',
  'json',
  'undefined',
  'empty-string',
  'ill-formed-string',
  'not-json',
  'opaque-object',
  'unserializable',
] as const;
/** What the tool itself returned, before the browser made text of it. */
export type ReturnKind = (typeof RETURN_KINDS)[number];

/** A call as its own document records it. */
export interface CallRecord {
  type: 'call';
  id: string;
  /** When it began, in milliseconds since the epoch. */
  time: number;
  toolName: string;
  caller: Caller;
  /** JSON text; missing where the input could not be seen. */
  input?: string;
  /** Another caller's input to a form cannot be seen, so `input` is what the filled form held, without passwords. */
  isInputFromForm?: boolean;
  /** A form's fields that hold a password, whatever they are called. */
  passwordFields?: string[];
  /** What those fields held during the call. Never shown or exported: they are kept so that echoes can be masked. */
  passwords?: string[];
  /** A form's `submit` event fired, whatever the caller was then told. */
  wasSubmitted?: boolean;
  untrusted: boolean;
  outcome: Outcome;
  duration?: number;
  /** One of our own calls, which was seen to reach its tool. */
  reachedTool?: boolean;
  thrown?: Thrown;
  returnKind?: ReturnKind;
  /** Values that its tool declared secret, and the secrets of earlier calls, which it may echo. Never exported. */
  secrets?: string[];
}

export interface Call extends CallRecord {
  frame: FrameInfo;
  /** The tool as it was then, if it was still listed when this panel learned of the call. */
  tool?: Tool;
  /** It was run with a breakpoint, so its duration says nothing about the tool. */
  isDebugged?: boolean;
}

export const FORM_IN_USE = 'Another call is still using this form.';

export function returned(text: string): Returned {
  const length = countCodePoints(text);
  if (text.length <= LIMITS.valueSize) return { status: 'returned', text, length };
  return { status: 'returned', text: text.slice(0, LIMITS.valueSize), length, clipped: true };
}

export function isPending({ outcome }: CallRecord): boolean {
  return outcome.status === 'running' || outcome.status === 'waiting';
}

export function endOf({ time, duration = 0 }: CallRecord): number {
  return time + duration;
}

export function isOwnCall({ caller }: CallRecord): boolean {
  return caller !== 'page' && caller !== 'external';
}

const readings = new WeakMap<Returned, ResultReading>();

export function readResult(outcome: Returned): ResultReading {
  const reading = readings.get(outcome) ?? readResultText(outcome.text);
  readings.set(outcome, reading);
  return reading;
}

const failures = new WeakMap<Returned, string | undefined>();

/** The message of a failure that the tool reported in its result. */
export function reportedFailure(outcome: Outcome): string | undefined {
  if (outcome.status !== 'returned') return undefined;
  if (!failures.has(outcome))
    failures.set(outcome, mayReportFailure(outcome.text) ? readResult(outcome).failure : undefined);
  return failures.get(outcome);
}

export type Verdict = 'pending' | 'succeeded' | 'failed' | 'cancelled' | 'refused' | 'unknown';

export function verdictOf({ outcome }: CallRecord): Verdict {
  switch (outcome.status) {
    case 'running':
    case 'waiting':
      return 'pending';
    case 'returned':
      return reportedFailure(outcome) === undefined ? 'succeeded' : 'failed';
    case 'navigated':
      return 'succeeded';
    default:
      return outcome.status;
  }
}

/** The form held a password that is not in the input, so the same input would not make the same call. */
export function lacksPassword({ input = '', passwords = [], passwordFields = [] }: CallRecord): boolean {
  const given = passwords.length > 0 ? parseWithinDepth(input) : undefined;
  return isJsonObject(given) && passwordFields.some((name) => !Object.hasOwn(given, name));
}
