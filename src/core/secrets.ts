import type { Call } from './call.ts';
import { isEcho, replaceEchoes } from './echoes.ts';
import { isJsonObject, type Json, type JsonPath, parseWithinDepth } from './json.ts';

export const MASKED = '[masked]';

const SECRET_KEY =
  /\b(pass$|pass(word|wd|phrase|code)s?|pwd|secrets?|tokens?|credentials?|authorization|cookies?|jwt|csrf|otp|totp|pin|cvv|cvc|ssn|(api|access|private|secret) ?keys?|session id|card number|(security|verification|one time) code)\b/;
/** Keys that only sound secret: paging cursors, model token counts, map pins. */
const HARMLESS_KEY =
  /\b(page|next|continuation|cursor|sync|max|min|total|input|output) tokens?\b|\b(count|limit|type|name|length|color|colour|label|symbol)$/;

const SECRET_TEXT = new RegExp(
  [
    /\beyJ[\w-]{8,2000}\.[\w-]{8,8000}\.[\w-]{8,2000}/,
    /(?<=\b(?:Bearer|Basic) )(?=[\w.~+/-]{0,64}[\d=])[\w.~+/-]{12,2000}=*/,
    /\b(?:sk|rk)[-_](?=[\w-]{0,64}\d)[\w-]{16,500}/,
    /\b(?:gh[pousr]_|github_pat_|glpat-|xox[abprs]-|npm_|AIza)[\w-]{16,500}/,
    /\b(?:AKIA|ASIA)[A-Z\d]{16}\b/,
    /-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----[^-]{0,10000}/,
    /(?<=[?&#](?:access_token|id_token|token|api_?[kK]ey|key|password|secret|sig|signature)=)[^\s&#"']{6,2000}/,
    /(?<=:\/\/[^\s/:@]{1,100}:)[^\s/@]{1,200}(?=@)/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'g',
);

/** `apiKey` and `API_KEY` are both `api key`. */
export function keyAsWords(key: string): string {
  return key
    .replace(/([a-z\d])([A-Z])/g, '$1 $2')
    .replace(/[^A-Za-z]+/g, ' ')
    .trim()
    .toLowerCase();
}

export function isSecretKey(key: string): boolean {
  const words = keyAsWords(key);
  return SECRET_KEY.test(words) && !HARMLESS_KEY.test(words);
}

/** Masks anything shaped like a token or key, and each of the `known` secrets. */
export function maskText(text: string, known: readonly string[] = []): string {
  return replaceEchoes(text, known, MASKED).replace(SECRET_TEXT, MASKED);
}

/** Whether a value is one of the `known` secrets, or has one in it. */
export function repeatsSecret(leaf: Leaf, known: readonly string[]): boolean {
  return typeof leaf === 'number' ? isEcho(String(leaf), known) : maskText(leaf, known) !== leaf;
}

type Leaf = string | number;

/** Rebuilds a value with each string and number passed through `replace`. */
export function mapLeaves(
  value: Json,
  replace: (leaf: Leaf, path: JsonPath) => Json,
  path: JsonPath = [],
): Json {
  if (Array.isArray(value)) return value.map((item, index) => mapLeaves(item, replace, [...path, index]));
  if (isJsonObject(value)) {
    return Object.fromEntries(
      Object.entries(value).map(([key, child]) => [key, mapLeaves(child, replace, [...path, key])]),
    );
  }
  return typeof value === 'string' || typeof value === 'number' ? replace(value, path) : value;
}

function isUnderSecretKey(leaf: Leaf, path: JsonPath): boolean {
  return leaf !== '' && path.some((step) => typeof step === 'string' && isSecretKey(step));
}

/** Whether a value looks like a password or token, by its key or by its shape. */
export function isSecret(leaf: Leaf, path: JsonPath): boolean {
  return isUnderSecretKey(leaf, path) || (typeof leaf === 'string' && leaf.search(SECRET_TEXT) >= 0);
}

/** The secrets in JSON text, so that they can also be masked wherever they are echoed. */
export function secretsIn(text: string): string[] {
  const secrets: string[] = [];
  mapLeaves(parseWithinDepth(text) ?? null, (leaf, path) => {
    if (isUnderSecretKey(leaf, path)) secrets.push(String(leaf));
    return leaf;
  });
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

export function maskValue(value: Json, known: readonly string[] = []): Json {
  return mapLeaves(value, (leaf, path) => {
    if (isUnderSecretKey(leaf, path)) return MASKED;
    if (typeof leaf === 'string') return maskDocument(leaf, known);
    return repeatsSecret(leaf, known) ? MASKED : leaf;
  });
}

/** Masks text that may be JSON, even JSON inside a string. Text without secrets comes back untouched. */
export function maskDocument(text: string, known: readonly string[] = []): string {
  const value = /^\s*[[{]/.test(text) ? parseWithinDepth(text) : undefined;
  if (value === undefined) {
    // JSON that was cut short, or is too deep to walk, still has its keys beside its values.
    // The cut may fall inside a value, which then has no closing quote.
    const pairs = text.replace(/"([^"\\]{1,80})"\s*:\s*"(?:[^"\\\n]|\\.){1,2000}"?/g, (pair, key: string) =>
      isSecretKey(key) ? `"${key}":"${MASKED}"` : pair,
    );
    return maskText(pairs, known);
  }
  const masked = JSON.stringify(maskValue(value, known));
  return masked === JSON.stringify(value) ? text : masked;
}
