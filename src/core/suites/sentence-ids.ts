/** A word or an id, such as `PO-1042`. A full stop at its end is not part of it. */
const TOKEN = /[\p{L}\d_]+(?:[-.][\p{L}\d_]+)*/gu;
const MAX_LABEL_WORDS = 4;

/** The first word or id that follows `label` in a text. */
export function tokenAfter(text: string, label: string): string | undefined {
  const start = text.indexOf(label);
  return start < 0
    ? undefined
    : text
        .slice(start + label.length)
        .matchAll(TOKEN)
        .next().value?.[0];
}

/** The shortest label with which `tokenAfter` finds `id`. It has no other number, since that may change too. */
export function labelOfToken(text: string, id: string): string | undefined {
  if (!text.includes(id)) return undefined;
  const tokens = [...text.matchAll(TOKEN)];
  const position = tokens.findIndex(([token]) => token === id);
  if (position <= 0) return position === 0 ? '' : undefined;
  for (const word of tokens.slice(Math.max(0, position - MAX_LABEL_WORDS), position).reverse()) {
    if (/\d/.test(word[0])) return undefined;
    const label = text.slice(word.index, tokens[position]?.index);
    if (tokenAfter(text, label) === id) return label;
  }
  return undefined;
}
