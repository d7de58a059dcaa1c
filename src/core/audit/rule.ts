import type { JsonPath } from '../json/json.ts';
import type { Activity } from '../model/activity.ts';
import type { Call } from '../model/call.ts';
import type { FormReport, Frame } from '../model/frame.ts';
import type { TimelineEntry } from '../model/timeline.ts';
import type { FrameInfo, Tool } from '../model/tool.ts';
import type { InputIssue } from '../schema/issue.ts';
import type { SchemaError } from '../schema/schema-errors.ts';

/** Worst first. Only a certain fact is an error, and only an error fails the audit. */
export const LEVELS = ['error', 'warning', 'info'] as const;
export type Level = (typeof LEVELS)[number];

/** A page's text, and the range in it that a rule objects to. */
export interface Quote {
  text: string;
  start: number;
  end: number;
}

/** One problem that a rule found. The auditor turns it into a `Finding`. */
export interface Violation {
  /** Our own words. Whatever comes from the page goes in the other fields, which are shown as data. */
  message: string;
  /** From the root of the tool's definition. */
  path?: JsonPath;
  quote?: Quote;
  /** A few characters for the finding's row in the list, such as `38 / 30`. Shown as data. */
  figure?: string;
  /** A message from the browser or the validator, or any other text that may quote the page. */
  detail?: string;
  /** Two definitions, as the timeline keeps them. */
  change?: { before: string; after: string };
  stack?: string;
  /** Set if this case is less serious than the rule's own level. */
  level?: Level;
}

/** A violation with the tool that it was found in. Without `toolName`, it is about the whole frame. */
export interface LocatedViolation extends Violation {
  frame: FrameInfo;
  toolName?: string;
}

/** What the validator says of a tool's schemas. Paths are from the root of the definition. */
export interface SchemaReview {
  schemaErrors: SchemaError[];
  /** Defaults and examples that their own schema refuses. */
  invalidDefaults: SchemaError[];
}

/**
 * The validation issues of a call. A key is missing if its schema is absent or malformed, or its value was
 * not seen in full.
 */
export interface CallReview {
  input?: InputIssue[];
  output?: InputIssue[];
}

export interface PageState {
  /** The top frame first. */
  frames: readonly Frame[];
  tools: readonly Tool[];
  /** Oldest first. */
  entries: readonly TimelineEntry[];
  activity: readonly Activity[];
  /** The calls among the entries that no longer say anything about the page. */
  outdated?: ReadonlySet<Call>;
}

/** A rule is pure, and has a method for each kind of thing that it judges. */
export interface Rule {
  /** Stable: muted rules are stored by it. */
  id: string;
  /** The most serious level that it reports. */
  level: Level;
  /** It guesses from English wording, so it can be wrong. */
  isGuess?: boolean;
  title: string;
  why: string;
  fix: string;
  tool?(tool: Tool, review: SchemaReview): Violation[];
  form?(form: FormReport, frame: Frame): Violation[];
  call?(call: Call, review: CallReview): Violation[];
  page?(page: PageState): LocatedViolation[];
}

export function quoteAll(text: string): Quote {
  return { text, start: 0, end: text.length };
}

export function quoteMatch(text: string, pattern: RegExp): Quote | undefined {
  const match = pattern.exec(text);
  return match ? { text, start: match.index, end: match.index + match[0].length } : undefined;
}
