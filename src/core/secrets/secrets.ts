import { keepingNumbers } from '../json/inexact-numbers.ts';
import { isJsonObject, type Json, type JsonPath, parseWithinDepth } from '../json/json.ts';
import { type Leaf, mapLeaves } from '../json/map-json.ts';
import type { Call } from '../model/call.ts';
import type { ToolDefinition } from '../model/tool.ts';
import { plainWordsOf } from '../text/words.ts';
import { isEcho, replaceEchoes } from './echoes.ts';

export const MASKED = '[masked]';

export type Mask = (text: string) => string;

const SECRET_KEY =
  /pass(word|wd|phrase|code)s?\b|\b(pass$|pwd|(client)?secrets?|(access|api|auth|csrf|refresh|session)?tokens?|credentials?|authorization|cookies?|jwt|csrf|otp|totp|pin|cvv|cvc|ssn|(api|access|private|secret) ?keys?|session ?id|card ?number|(security|verification|one time) code)\b/;
/** Keys that only sound secret: paging cursors, model token counts, map pins. */
const HARMLESS_KEY =
  /\b(page|next|continuation|cursor|sync|max|min|total|input|output) tokens?\b|\b(count|limit|type|name|length|color|colour|label|symbol)$/;

const SECRET_TEXT = new RegExp(
  [
    /\beyJ[\w-]{8,2000}\.[\w-]{8,8000}\.[\w-]{8,2000}/,
    /(?<=\b(?:Bearer|Basic) )(?=[\w.~+/-]{0,64}[\d=])[\w.~+/-]{12,2000}=*/,
    /\b(?:sk|rk)[-_](?=[\w-]{0,64}\d)[\w-]{16,500}/,
    /\b(?:gh[pousr]_|github_pat_|glpat-|xox[abprs]-|AIza)[\w-]{16,500}/,
    /\bnpm_[A-Za-z\d]{30,500}/,
    /\b(?:AKIA|ASIA)[A-Z\d]{16}\b/,
    /-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----[^-]{0,10000}/,
    /(?<=[?&#](?:access_token|id_token|token|api_?[kK]ey|key|password|secret|sig|signature)=)[^\s&#"']{6,2000}/,
    /(?<=:\/\/[^\s/:@]{1,100}:)[^\s/@]{1,200}(?=@)/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'g',
);

/** A key with its string or number. A cut may fall inside the string, which then has no closing quote. */
const JSON_PAIR = /"([^"\\]{1,80})"\s*:\s*(?:"(?:[^"\\\n]|\\.){1,2000}"?|-?\d[\d.]*)/g;
const REMEMBERED_KEYS = 1000;

/** A large result asks about the same few keys for each of its values. */
const judgedKeys = new Map<string, boolean>();

export function isSecretKey(key: string): boolean {
  const judged = judgedKeys.get(key);
  if (judged !== undefined) return judged;
  const words = plainWordsOf(key);
  const verdict = SECRET_KEY.test(words) && !HARMLESS_KEY.test(words);
  if (judgedKeys.size === REMEMBERED_KEYS) judgedKeys.clear();
  judgedKeys.set(key, verdict);
  return verdict;
}

/** Masks anything shaped like a token or key, and each of the `known` secrets. */
export function maskText(text: string, known: readonly string[] = []): string {
  return replaceEchoes(text, known, MASKED).replace(SECRET_TEXT, MASKED);
}

/** Whether a value is one of the `known` secrets, or has one in it. */
export function repeatsSecret(leaf: Leaf, known: readonly string[]): boolean {
  return typeof leaf === 'number' ? isEcho(String(leaf), known) : maskText(leaf, known) !== leaf;
}

function isUnderSecretKey(leaf: Leaf, path: JsonPath): boolean {
  return leaf !== '' && path.some((step) => typeof step === 'string' && isSecretKey(step));
}

/** Tools often put JSON in a string: an MCP envelope does, and so does encoding a result twice. */
function parseDocument(text: string): Json | undefined {
  return /^\s*[[{"]/.test(text) ? parseWithinDepth(text) : undefined;
}

/** Whether a value looks like a password or token, by its key or by its shape, or is JSON that holds one. */
export function isSecret(leaf: Leaf, path: JsonPath): boolean {
  return isUnderSecretKey(leaf, path) || (typeof leaf === 'string' && maskDocument(leaf) !== leaf);
}

/** The secrets in JSON text, so that they can also be masked wherever they are echoed. */
export function secretsIn(text: string): string[] {
  const secrets: string[] = [];
  const collect = (leaf: Leaf, path: JsonPath): Json => {
    if (isUnderSecretKey(leaf, path)) secrets.push(String(leaf));
    else if (typeof leaf === 'string') mapLeaves(parseDocument(leaf) ?? null, collect);
    return leaf;
  };
  collect(text, []);
  return secrets;
}

/** The secrets in a call's input, a form's password fields included. */
export function secretsOfInput(input: string, tool: Call['tool']): string[] {
  const fields = tool?.passwordFields?.length ? parseWithinDepth(input) : undefined;
  const passwords = isJsonObject(fields) ? (tool?.passwordFields ?? []).map((name) => fields[name]) : [];
  return [
    ...secretsIn(input),
    ...passwords.filter((value) => typeof value === 'string' || typeof value === 'number').map(String),
  ];
}

/** The secrets that a call sent or got back. */
export function secretsOfCall({ input = '', outcome, tool }: Call): string[] {
  return [...secretsOfInput(input, tool), ...secretsIn(outcome.status === 'returned' ? outcome.text : '')];
}

/** Whether a key is itself a secret, as in a map of sessions by token. A plain word is taken for a name. */
export function isSecretAsKey(key: string, known: readonly string[]): boolean {
  return key.search(SECRET_TEXT) >= 0 || (isEcho(key, known) && /[^a-z_]/i.test(key));
}

/** Masked keys are numbered, so that no member is lost to another. */
export function maskValue(value: Json, known: readonly string[] = [], path: JsonPath = []): Json {
  if (Array.isArray(value)) return value.map((item) => maskValue(item, known, path));
  if (isJsonObject(value)) {
    return Object.fromEntries(
      Object.entries(value).map(([key, child], index) => [
        isSecretAsKey(key, known) ? `${MASKED} ${index + 1}` : key,
        maskValue(child, known, [...path, key]),
      ]),
    );
  }
  if (typeof value !== 'string' && typeof value !== 'number') return value;
  if (isUnderSecretKey(value, path)) return MASKED;
  if (typeof value === 'string') return maskDocument(value, known);
  return repeatsSecret(value, known) ? MASKED : value;
}

/** Goes only by shape, since a schema's `password` key holds no password. Calls depend on the name, so it stays. */
export function maskDefinition<Definition extends ToolDefinition>(definition: Definition): Definition {
  const masked = JSON.parse(JSON.stringify(definition), (_key, value) =>
    typeof value === 'string' ? maskText(value) : value,
  );
  return { ...masked, name: definition.name };
}

/** Masks text that may be JSON, even JSON inside a string. Text without secrets comes back untouched. */
export function maskDocument(text: string, known: readonly string[] = []): string {
  const value = parseDocument(text);
  if (value === undefined) {
    // JSON that was cut short, or is too deep to walk, still has its keys beside its values.
    const pairs = text.replace(JSON_PAIR, (pair, key: string) =>
      isSecretKey(key) ? `"${key}":"${MASKED}"` : pair,
    );
    return maskText(pairs, known);
  }
  if (JSON.stringify(maskValue(value, known)) === JSON.stringify(value)) return text;
  return keepingNumbers(
    text,
    (rounded) => !repeatsSecret(rounded, known),
    (exact) => JSON.stringify(maskValue(JSON.parse(exact), known)),
  );
}

/** Masks what looks secret, each secret of these calls wherever it is echoed, and the `others`. */
export function maskFor(calls: readonly Call[], others: readonly string[] = []): Mask {
  const known = [...new Set([...calls.flatMap(secretsOfCall), ...others])];
  return (text) => maskDocument(text, known);
}
