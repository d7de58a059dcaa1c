import type { Mask } from '../secrets/secrets.ts';
import type { Quote } from './rule.ts';

const CONTEXT = 60;
const MARKED = 200;

/** A quote cut down to what is objected to, and a little on each side. */
export interface Excerpt {
  before: string;
  marked: string;
  after: string;
}

/** Moves a cut that would split a surrogate pair. */
const codePointBoundary = (text: string, index: number): number =>
  (text.codePointAt(index - 1) ?? 0) > 0xffff ? index - 1 : index;

export function excerptOf({ text, start, end }: Quote): Excerpt {
  const from = codePointBoundary(text, Math.max(0, start - CONTEXT));
  const markEnd = codePointBoundary(text, Math.min(end, start + MARKED));
  const to = markEnd < end ? markEnd : codePointBoundary(text, Math.min(text.length, end + CONTEXT));
  return {
    before: (from > 0 ? '…' : '') + text.slice(from, start),
    marked: text.slice(start, markEnd),
    after: text.slice(markEnd, to) + (to < text.length ? '…' : ''),
  };
}

/** Masks the whole text before it is cut, since half a secret is not recognised. */
export function maskQuote(quote: Quote, mask: Mask): Quote {
  const text = mask(quote.text);
  if (text === quote.text) return quote;
  const marked = quote.text.slice(quote.start, quote.end);
  const found = text.indexOf(marked);
  if (found >= 0) return { text, start: found, end: found + marked.length };
  return {
    text,
    start: codePointBoundary(text, Math.min(quote.start, Math.max(0, text.length - CONTEXT))),
    end: text.length,
  };
}
