import type { PageCheck } from './suite.ts';

export const CHECK_KINDS = ['shows', 'hides'] as const;

/** One text that the page must show, or must not. */
export interface TextCheck {
  kind: (typeof CHECK_KINDS)[number];
  text: string;
}

export function checksOf(page: PageCheck = {}): TextCheck[] {
  return CHECK_KINDS.flatMap((kind) => [page[kind] ?? []].flat().map((text) => ({ kind, text })));
}

/** A single text is written without a list. */
export function oneOrMany(texts: string[]): string | string[] | undefined {
  return texts.length > 1 ? texts : texts[0];
}

export function pageCheckOf(checks: readonly TextCheck[]): PageCheck | undefined {
  const [shows, hides] = CHECK_KINDS.map((kind) =>
    oneOrMany(checks.filter((check) => check.kind === kind).map(({ text }) => text)),
  );
  return checks.length > 0 ? { shows, hides } : undefined;
}

export const collapseSpace = (text: string): string => text.replace(/\s+/g, ' ').trim();

/** `pageText` has its white space collapsed. A number is matched whole, so that "18" is not found in "180" or "18.5". */
export function showsText(pageText: string, text: string): boolean {
  const wanted = collapseSpace(text);
  for (let start = pageText.indexOf(wanted); start >= 0; start = pageText.indexOf(wanted, start + 1)) {
    const end = start + wanted.length;
    const cutsBefore = /^\d/.test(wanted) && /\d[.,]?$/.test(pageText.slice(Math.max(0, start - 2), start));
    const cutsAfter = /\d$/.test(wanted) && /^[.,]?\d/.test(pageText.slice(end, end + 2));
    if (!cutsBefore && !cutsAfter) return true;
  }
  return false;
}

/** A control's value or a cell's text after the words that place it. Undefined for other text, which needs none. */
export function placedText(place: readonly string[], text: string, isControl: boolean): string | undefined {
  return isControl || place.length > 1 ? [...place, text].join(' ') : undefined;
}
