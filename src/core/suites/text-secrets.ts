// An address or a page check is one text, so a secret in it is written in place: `/reset?token={$secret:TOKEN}`.

import { MASKED } from '../secrets/masker.ts';

const PLACEHOLDER = /\{\$secret:([A-Z][A-Z\d_]*)\}/g;

export function secretNamesInText(text: string): string[] {
  return [...text.matchAll(PLACEHOLDER)].map(([, name = '']) => name);
}

export function fillPlaceholders(text: string, valueFor: (name: string) => string): string {
  return text.replace(PLACEHOLDER, (_, name) => valueFor(name));
}

/** Puts a placeholder wherever `mask` hides something. `nameFor` gets the secret and the text before it. */
export function toPlaceholders(
  text: string,
  mask: (text: string) => string,
  nameFor: (secret: string, before: string) => string,
): string {
  const protect = (part: string): string => {
    const masked = mask(part);
    if (masked === part) return part;
    const [first = '', ...rest] = masked.split(MASKED);
    let [result, start] = [first, first.length];
    for (const [index, after] of rest.entries()) {
      const end = index === rest.length - 1 ? part.length - after.length : part.indexOf(after, start + 1);
      result += `{$secret:${nameFor(part.slice(start, end), result)}}${after}`;
      start = end + after.length;
    }
    return result;
  };
  return text
    .split(PLACEHOLDER)
    .map((part, index) => (index % 2 === 0 ? protect(part) : `{$secret:${part}}`))
    .join('');
}
