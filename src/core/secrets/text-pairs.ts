import { parseJson } from '../json/json.ts';
import { isSecretValue, kindOfName, looksRandom, type NameKind } from './names.ts';
import type { SecretSpan } from './span.ts';

/** A name, the quote that may close it, and `=` or `:`. A name may follow an escape such as `%26` or `\n`. */
const NAME =
  /(?:(?<![\w\\%])|(?<=%[\da-f]{2}|\\[nrt]))(\d?[a-z_][\w.-]{0,63}(?:(?:\[|%5B)[\w-]{0,40}(?:\]|%5D)){0,3})(\\{0,7}["']|)(=(?!=)|%3D| {0,3}(?::(?!\/\/)|=(?!=))[ \t]{0,8})/gi;
const OPENING_QUOTE = /\\{0,7}["']/y;
/** A cut may fall inside a string, which then has no closing quote. */
const IN_QUOTES: Record<string, RegExp> = {
  '"': /(?:[^"\\\n]|\\.){0,20000}/y,
  "'": /(?:[^'\\\n]|\\.){0,20000}/y,
};
const IN_ESCAPED_QUOTES = /(?:(?!(?<!\\)\\["'])[^\n]){0,20000}/y;
const NUMBER = /-?\d[\d.]*/y;
// Unquoted values. One is judged by its start, so that a run of names such as `token:token:…` takes linear time.
/** Ends at the next pair, whichever sign separates them. */
const AFTER_EQUALS = /(?:(?![;,#][\w-]{1,64}=|\\[nr"])[^\s&"<>]){0,64}/y;
const AFTER_ENCODED_EQUALS = /(?:(?!%26)[^\s&"'<>]){0,64}/y;
const WORD = /(?:(?!\\[nr"])[^\s"]){0,64}/y;
const AUTH_SCHEME = /(?:bearer|basic|token|negotiate|apikey) +/iy;
const COOKIE = /(?:"?; ?)?([\w.-]{1,80})="?([^\s;"\\]*)/y;
const COOKIE_ATTRIBUTE = /^(?:path|domain|expires|max-age|samesite)$/i;

function readAt(pattern: RegExp, text: string, index: number): string {
  pattern.lastIndex = index;
  return pattern.exec(text)?.[0] ?? '';
}

const withoutPunctuation = (word: string): string => word.replace(/[;,.)\]}']{1,4}$/, '');

/** The whole of a value whose start `pattern` reads. */
function readToEnd(pattern: RegExp, text: string, start: number): string {
  let end = start;
  for (let part = readAt(pattern, text, end); part; part = readAt(pattern, text, end)) end += part.length;
  return withoutPunctuation(text.slice(start, end));
}

const decodeQuery = (value: string): string => new URLSearchParams(`v=${value}`).get('v') ?? value;

function spanOf(name: string, start: number, written: string, value = written): SecretSpan {
  return { start, end: start + written.length, value, reason: `Named ${name}` };
}

/** A site may call its session cookie anything, so any value that is long or looks generated is secret too. */
function cookieSpans(text: string, start: number): SecretSpan[] {
  const spans: SecretSpan[] = [];
  COOKIE.lastIndex = start;
  for (let match = COOKIE.exec(text); match; match = COOKIE.exec(text)) {
    const [, name = '', value = ''] = match;
    const kind = kindOfName(name) ? 'password' : 'ambiguous';
    if (value.length > 64 || (isSecretValue(value, kind) && !COOKIE_ATTRIBUTE.test(name)))
      spans.push(spanOf(name, COOKIE.lastIndex - value.length, value));
  }
  return spans;
}

/** In an address, `key` and `code` are credentials more often than not, and a signature always is. */
function isSecretInQuery(name: string, value: string, kind: NameKind | undefined): boolean {
  if (!kind)
    return name === 'key'
      ? value.length >= 6 && /[^a-z]/.test(value)
      : value.length >= 16 && looksRandom(value);
  return isSecretValue(value, kind === 'ambiguous' && /sig|hmac/i.test(name) ? 'token' : kind);
}

/** After `name:` comes prose as often as a value, so a plain word counts only if it ends its line. */
function isSecretAfterColon(word: string, kind: NameKind, endsLine: boolean): boolean {
  if (!isSecretValue(word, kind) || /^[<{[(`$]/.test(word)) return false;
  if (kind !== 'password') return looksRandom(word);
  return endsLine || (word.length >= 3 && /[^\p{L}-]/u.test(word));
}

function spansAfter(text: string, match: RegExpExecArray): SecretSpan[] {
  const { 0: whole, 1: name = '', 2: nameQuote, 3: separator = '', index } = match;
  const start = index + whole.length;
  const kind = kindOfName(name.replace(/%5[BD]/gi, ' '));
  const isInQuery = /[?&#]/.test(text[index - 1] ?? '');
  if (!kind && !(isInQuery && (name === 'key' || name === 'code'))) return [];

  const quote = readAt(OPENING_QUOTE, text, start);
  if (quote) {
    const written = readAt(IN_QUOTES[quote] ?? IN_ESCAPED_QUOTES, text, start + quote.length);
    const value = String(parseJson(`"${written}"`) ?? written);
    // `"token="` ends a string, and opens none.
    const opensString = separator !== '=' || !/^[\s,:\]}]/.test(written);
    return kind && opensString && isSecretValue(value, kind)
      ? [spanOf(name, start + quote.length, written, value)]
      : [];
  }
  if (text.startsWith('[masked]', start)) return [];
  if (!separator.includes(':')) {
    const pattern = separator.startsWith('%') ? AFTER_ENCODED_EQUALS : AFTER_EQUALS;
    const head = withoutPunctuation(readAt(pattern, text, start));
    if (!(isInQuery || !kind ? isSecretInQuery(name, head, kind) : isSecretValue(head, kind))) return [];
    const written = readToEnd(pattern, text, start);
    return [spanOf(name, start, written, decodeQuery(written))];
  }
  if (!kind) return [];
  if (nameQuote) {
    const number = readAt(NUMBER, text, start);
    return isSecretValue(number, kind) ? [spanOf(name, start, number)] : [];
  }
  if (/cookies?$/i.test(name)) return cookieSpans(text, start);
  const scheme = readAt(AUTH_SCHEME, text, start);
  const wordStart = start + scheme.length;
  if (text.startsWith('[masked]', wordStart)) return [];
  const word = withoutPunctuation(readAt(WORD, text, wordStart));
  const endsLine = /^(?:[\r\n]|$)/.test(text.slice(wordStart + word.length, wordStart + word.length + 1));
  return isSecretAfterColon(word, scheme ? 'password' : kind, endsLine)
    ? [spanOf(name, wordStart, readToEnd(WORD, text, wordStart))]
    : [];
}

/** `<password>…<`, or `<input name="password" value="…"`. */
const MARKUP =
  /<([\w:-]{1,64})>([^<>\n]{1,2000})(?=<\/)|\b(?:name|type(?=="password"))="([^"<>]{1,64})"[^<>]{0,200}? (?:value|content)="([^"<>]{1,2000})(?=")/g;

function markupSpans(text: string): SecretSpan[] {
  return [...text.matchAll(MARKUP)].flatMap(
    ({ 0: whole, 1: tag, 2: content, 3: field, 4: attribute, index }) => {
      const [name, value] = [tag ?? field ?? '', content ?? attribute ?? ''];
      const kind = kindOfName(name);
      return kind && isSecretValue(value, kind)
        ? spanOf(name, index + whole.length - value.length, value)
        : [];
    },
  );
}

/** The values of secret names in text: in addresses, form bodies, headers, cookies, markup, logs and broken JSON. */
export function findNamedValues(text: string): SecretSpan[] {
  const spans = text.includes('<') ? markupSpans(text) : [];
  if (!/[=:%]/.test(text)) return spans;
  for (let match = NAME.exec(text); match; match = NAME.exec(text)) {
    for (const span of spansAfter(text, match)) {
      spans.push(span);
      NAME.lastIndex = span.end;
    }
  }
  return spans;
}
