/** A secret that was found, as the person is shown it before an export. */
export interface FoundSecret {
  value: string;
  /** Why it is taken for one, in a few words. It may hold a name from the page. */
  reason: string;
}

/** Where a secret stands in a text. The text may spell it differently, as an address does. */
export interface SecretSpan extends FoundSecret {
  start: number;
  end: number;
}

/** Replaces each span, and spans that overlap together. */
export function replaceSpans(text: string, spans: readonly SecretSpan[], replacement: string): string {
  let result = '';
  let end = 0;
  for (const span of spans.toSorted((a, b) => a.start - b.start)) {
    if (span.start >= end) result += text.slice(end, span.start) + replacement;
    end = Math.max(end, span.end);
  }
  return result + text.slice(end);
}
