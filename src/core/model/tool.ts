import type { Json, JsonObject } from '../json/json.ts';

export const HINT_NAMES = ['readOnlyHint', 'consequentialHint', 'untrustedContentHint', 'debugging'] as const;
export type HintName = (typeof HINT_NAMES)[number];

/** A hint that this browser or polyfill does not report is missing, not false. */
export type Annotations = Partial<Record<HintName, boolean>>;

/** What an agent is told about a tool. */
export interface ToolDefinition {
  name: string;
  title?: string;
  description: string;
  inputSchema?: Json;
  outputSchema?: Json;
  annotations?: Annotations;
}

/** What the page passed to `registerTool`, as the hook saw it. The page could have forged it. */
export interface Declaration {
  /** Counts the document's attempts to register. */
  serial?: number;
  /** When the document first registered this name, in milliseconds since the epoch. */
  knownSince?: number;
  /** As written, unknown keys included. Missing if they could not be read without running page code. */
  annotations?: JsonObject;
  exposedTo?: string[];
  stack: string;
}

/** Who vouches for a tool: the browser, or the page's own world (a late trial token, or a polyfill). */
export type Reporter = 'browser' | 'page' | 'polyfill';

/** One registration in one document. */
export interface PageTool extends ToolDefinition {
  /** Changes whenever the tool is redefined or registered anew. A call names the revision it means. */
  revision: number;
  kind: 'script' | 'form';
  autoSubmit?: boolean;
  /** A form's fields that hold a password, whatever they are called. */
  passwordFields?: string[];
  reporter: Reporter;
  declaration?: Declaration;
  /** The consequential hint may have been dropped on the way, and the declaration was not seen. */
  hintUnknown?: boolean;
  /** Set when part of the definition is past a limit and was left out; says which. */
  tooLarge?: string;
}

export interface FrameInfo {
  documentId: string;
  /** 0 for the top frame. */
  frameId: number;
  url: string;
  /** The text `null` for an opaque origin. */
  origin: string;
  label: string;
  /** Its index in each ancestor, as `0.1`; empty for the top page. */
  framePath: string;
  /** Tells it from the tab's other frames, and is the same after a reload. */
  slot: string;
}

export interface Tool extends PageTool {
  /** The document and the name: unique in the tab. */
  id: string;
  /** The frame's slot and the name: the same after a reload, so drafts and counts hang on it. */
  key: string;
  frame: FrameInfo;
  /** The length of the definition's texts and schemas together. */
  size: number;
}

export type Effect = 'consequential' | 'unknown' | 'read-only' | 'may-change-state';

export const EFFECT_LABELS: Record<Effect, string> = {
  consequential: 'consequential',
  unknown: 'hint unknown',
  'read-only': 'read-only',
  'may-change-state': 'may change state',
};

/** Spellings that the browser ignores, but that leave no doubt about what the author meant. */
const CONSEQUENTIAL_SPELLINGS = ['consequentialHint', 'consequential', 'destructiveHint'];
const UNTRUSTED_SPELLINGS = ['untrustedContentHint', 'untrustedContent'];

type Hinted = Pick<PageTool, 'annotations' | 'declaration' | 'hintUnknown'>;

function declares(tool: Hinted, spellings: string[]): boolean {
  return spellings.some((key) => tool.declaration?.annotations?.[key]);
}

/** A declaration can raise a flag, but never clear one that the browser reports. */
export function effectOf(tool: Hinted): Effect {
  if (tool.annotations?.consequentialHint || declares(tool, CONSEQUENTIAL_SPELLINGS)) return 'consequential';
  if (tool.hintUnknown) return 'unknown';
  return tool.annotations?.readOnlyHint ? 'read-only' : 'may-change-state';
}

export const asksFirst = (effect: Effect): boolean => effect === 'consequential' || effect === 'unknown';

export const needsConfirmation = (tool: Hinted): boolean => asksFirst(effectOf(tool));

export function returnsUntrustedContent(tool: Hinted): boolean {
  return Boolean(tool.annotations?.untrustedContentHint) || declares(tool, UNTRUSTED_SPELLINGS);
}

/** A form without `toolautosubmit` is only filled in, and a person has to submit it. */
export function waitsForPerson({ kind, autoSubmit }: Pick<PageTool, 'kind' | 'autoSubmit'>): boolean {
  return kind === 'form' && !autoSubmit;
}

export function isForDebugging(tool: Hinted): boolean {
  return Boolean(tool.annotations?.debugging) || declares(tool, ['debugging']);
}

export function definitionOf(tool: ToolDefinition): ToolDefinition {
  const { name, title, description, inputSchema, outputSchema, annotations } = tool;
  return { name, title, description, inputSchema, outputSchema, annotations };
}

/** What a person's yes is about. It outlasts a reload, but not a new definition under the old name. */
export function consentSubjectOf(tool: Tool): string {
  return JSON.stringify([tool.frame.origin, definitionOf(tool)]);
}

export function toolKey(frame: FrameInfo, name: string): string {
  return `${frame.slot} ${name}`;
}
