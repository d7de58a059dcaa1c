import { MIN_ECHO_LENGTH } from './names.ts';
import type { SecretSpan } from './span.ts';

export const ECHO_REASON = 'Repeats a secret';

interface EchoIndex {
  /** The secret that each spelling stands for. */
  spellings: Map<string, string>;
  /** The lengths of the spellings that start alike, longest first. */
  lengths: Map<string, number[]>;
}

const escapeJson = (text: string): string => JSON.stringify(text).slice(1, -1);

/** A secret as it is, and as JSON, an address, a form's body or HTML would spell it. */
function spellingsOf(secret: string): string[] {
  if (/^[\w.-]*$/.test(secret)) return [secret];
  const text = secret.toWellFormed();
  const form = new URLSearchParams({ '': text }).toString().slice(1);
  const encoded = [encodeURIComponent(text), encodeURI(text), form, form.replaceAll('+', '%20')];
  const html = secret.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
  return [
    secret,
    escapeJson(secret),
    escapeJson(escapeJson(secret)),
    ...encoded.flatMap((one) => [
      one,
      encodeURIComponent(one),
      one.replace(/%../g, (byte) => byte.toLowerCase()),
    ]),
    html,
    ...['&#39;', '&#x27;'].map((quote) => html.replaceAll('"', '&quot;').replaceAll("'", quote)),
  ];
}

const indexes = new WeakMap<readonly string[], EchoIndex>();

/** Lets a text be searched for all the secrets in one pass, however many there are. */
function indexOf(known: readonly string[]): EchoIndex {
  const built = indexes.get(known);
  if (built) return built;
  const findable = known.filter(({ length }) => length >= MIN_ECHO_LENGTH);
  const spellings = new Map(
    findable.flatMap((secret) => spellingsOf(secret).map((one) => [one, secret] as const)),
  );
  const lengths = new Map<string, number[]>();
  for (const spelling of [...spellings.keys()].sort((a, b) => b.length - a.length)) {
    const start = spelling.slice(0, MIN_ECHO_LENGTH);
    const sameStart = lengths.get(start) ?? [];
    if (sameStart.at(-1) !== spelling.length) sameStart.push(spelling.length);
    lengths.set(start, sameStart);
  }
  indexes.set(known, { spellings, lengths });
  return { spellings, lengths };
}

export function isEcho(text: string, known: readonly string[]): boolean {
  return known.length > 0 && indexOf(known).spellings.has(text);
}

/** A short word or number turns up by chance inside longer ones: `admin` in `read_admin_notes`. */
function isPartOfLonger(text: string, start: number, end: number): boolean {
  const found = text.slice(start, end);
  // The end of an escape such as `%20` or `\n` is no part of a word.
  const before = text.slice(Math.max(0, start - 3), start).replace(/%[\da-f]{2}$|\\[nrt]$/i, ' ');
  const after = text.slice(end, end + 2);
  if (/^\d{1,8}$/.test(found)) return /[\da-z]$|\d[.-]$/i.test(before) || /^[\da-z]|^[.-]\d/i.test(after);
  return /^[A-Za-z][a-z]{0,11}$/.test(found) && (/\w$/.test(before) || /^\w/.test(after));
}

/** Where a text repeats one of the `known` secrets. */
export function findEchoes(text: string, known: readonly string[]): SecretSpan[] {
  if (known.length === 0) return [];
  const { spellings, lengths } = indexOf(known);
  const spans: SecretSpan[] = [];
  for (let start = 0; start <= text.length - MIN_ECHO_LENGTH; start++) {
    const candidates = lengths.get(text.slice(start, start + MIN_ECHO_LENGTH));
    if (!candidates) continue;
    for (const length of candidates) {
      const end = start + length;
      const value = end <= text.length ? spellings.get(text.slice(start, end)) : undefined;
      if (value !== undefined && !isPartOfLonger(text, start, end)) {
        spans.push({ start, end, value, reason: ECHO_REASON });
      }
    }
  }
  return spans;
}
