import { findEmbeddedJson } from '../json/embedded-json.ts';
import { hasInexactNumber, keepingNumbers, type LiteralOf } from '../json/inexact-numbers.ts';
import { type Json, type JsonObject, type JsonPath, parseWithinDepth } from '../json/json.ts';
import { type Leaf, mapChildren } from '../json/map-json.ts';
import { ECHO_REASON, findEchoes, isEcho } from './echoes.ts';
import { isSecretByName, namedPath } from './names.ts';
import { type FoundSecret, replaceSpans, type SecretSpan } from './span.ts';
import { findNamedValues } from './text-pairs.ts';
import { findTokens } from './token-shapes.ts';

export const MASKED = '[masked]';

/** A failed parse is slow. Past this many, short texts are searched only as text. */
const MAX_FAILED_PARSES = 1000;

export interface MaskOptions {
  /** Masked wherever they are echoed. */
  known?: readonly string[];
  /** Masked where one is a whole value, even if it is too short to be looked for in other text. */
  exact?: readonly string[];
  /** What the person chose not to mask. */
  kept?: readonly string[];
  onMask?(secret: FoundSecret): void;
}

export interface Masker {
  /** Masks text that may be JSON or hold some. Text without secrets comes back untouched. */
  text(text: string): string;
  /** Masked keys are numbered, so that no member is lost to another. */
  value(value: Json, path?: JsonPath): Json;
  /** Whether a key is itself a secret, as in a map of sessions by token. A plain word is taken for a name. */
  isSecretKey(key: string): boolean;
}

export function createMasker({ known = [], exact = [], kept = [], onMask }: MaskOptions = {}): Masker {
  const keptValues = new Set(kept);
  const exactValues = new Set(exact);
  const plainKeys = new Set<string>();
  let maskedCount = 0;
  let failedParses = 0;

  function note({ value, reason }: FoundSecret): void {
    maskedCount++;
    onMask?.({ value, reason });
  }

  function maskSpans(text: string): string {
    const spans: SecretSpan[] = [
      ...findNamedValues(text),
      ...findTokens(text),
      ...findEchoes(text, known),
    ].filter(({ value }) => !keptValues.has(value));
    spans.forEach(note);
    return spans.length > 0 ? replaceSpans(text, spans, MASKED) : text;
  }

  function isSecretKey(key: string): boolean {
    if (plainKeys.has(key) || keptValues.has(key)) return false;
    const isSecret = /[^a-z_]|.{20}/i.test(key) && maskSpans(key) !== key;
    if (!isSecret) plainKeys.add(key);
    return isSecret;
  }

  function maskLeaf(leaf: Leaf, path: JsonPath): Json {
    const value = String(leaf);
    if (keptValues.has(value)) return leaf;
    let reason: string | undefined;
    if (isSecretByName(leaf, path)) reason = `Named ${path.findLast((step) => typeof step === 'string')}`;
    else if (exactValues.has(value)) reason = 'Recorded as a secret';
    else if (typeof leaf === 'string') return maskText(leaf);
    else if (isEcho(value, known)) reason = ECHO_REASON;
    if (!reason) return leaf;
    note({ value, reason });
    return MASKED;
  }

  const membersOf = (object: JsonObject): [string, Json][] =>
    Object.entries(object).map(([key, child], index) => [
      isSecretKey(key) ? `${MASKED} ${index + 1}` : key,
      child,
    ]);

  function maskValue(value: Json, path: JsonPath = [], literalOf?: LiteralOf): Json {
    const literal = literalOf?.(value);
    if (literal !== undefined) return maskLeaf(literal, path) === literal ? value : MASKED;
    if (typeof value === 'string' || typeof value === 'number') return maskLeaf(value, path);
    return mapChildren(
      value,
      (child, step) => maskValue(child, namedPath(value, path, step), literalOf),
      membersOf,
    );
  }

  /** Undefined if the text is not JSON. */
  function maskJson(text: string): string | undefined {
    if (failedParses > MAX_FAILED_PARSES && text.length < 100) return undefined;
    const countBefore = maskedCount;
    const value = parseWithinDepth(text);
    if (value === undefined) {
      failedParses++;
      return undefined;
    }
    if (!hasInexactNumber(text)) {
      const masked = maskValue(value);
      return maskedCount > countBefore ? JSON.stringify(masked) : text;
    }
    const masked = keepingNumbers(text, (marked, literalOf) =>
      JSON.stringify(maskValue(JSON.parse(marked), [], literalOf)),
    );
    return maskedCount > countBefore ? masked : text;
  }

  function maskText(text: string): string {
    // Tools often put JSON in a string: an MCP envelope does, and so does encoding a result twice.
    const whole =
      !isEcho(text, known) && /^\s*(?:\{\s*"|\[\s*["[{\d-]|")/.test(text) ? maskJson(text) : undefined;
    if (whole !== undefined) return whole;
    const ranges = findEmbeddedJson(text);
    if (ranges.length === 0) return maskSpans(text);
    // A secret can itself hold brackets, so a part that starts or ends inside one is not read as JSON.
    const echoes = findEchoes(text, known).filter(({ value }) => /[[\]{}]/.test(value));
    const isInEcho = new Uint8Array(echoes.length > 0 ? text.length : 0);
    for (const echo of echoes) isInEcho.fill(1, echo.start, echo.end);
    let result = '';
    let end = 0;
    for (const [from, to] of ranges) {
      const part = isInEcho[from] || isInEcho[to - 1] ? undefined : maskJson(text.slice(from, to));
      if (part === undefined) continue;
      result += maskSpans(text.slice(end, from)) + part;
      end = to;
    }
    return result + maskSpans(text.slice(end));
  }

  return { text: maskText, value: maskValue, isSecretKey };
}
