const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.e+-]*/gi;

const isInexact = (literal: string): boolean => String(Number(literal)) !== literal;

/** Whether JSON text has a number that would read back differently once parsed. */
export function hasInexactNumber(text: string): boolean {
  const suspects = text.matchAll(/[[:,]\s*(-?\d{16,}|-?[\d.]+e\+?\d{3,})(?=\s*[,\]}])/gi);
  return [...suspects].some(([, literal = '']) => isInexact(literal));
}

/** JSON text in which each number that would be rounded is a string of its digits. */
export function quoteInexactNumbers(text: string): string {
  const isRounded = (token: string): boolean => /^-?\d{16,}$/.test(token) && isInexact(token);
  return text.replace(STRING_OR_NUMBER, (token) => (isRounded(token) ? `"${token}"` : token));
}

/**
 * Lets `rewrite` parse and write JSON text without rounding the numbers that `keep` picks. It sees
 * short strings in their place.
 */
export function keepingNumbers(
  text: string,
  keep: (rounded: number) => boolean,
  rewrite: (text: string) => string,
): string {
  if (!hasInexactNumber(text)) return rewrite(text);
  const kept: string[] = [];
  const marked = text.replace(STRING_OR_NUMBER, (token) =>
    !token.startsWith('"') && isInexact(token) && keep(Number(token))
      ? `"\\u0000#${(kept.push(token) - 1).toString(36)}"`
      : token,
  );
  return rewrite(marked).replace(/"\\u0000#(\w+)"/g, (mark, index) => kept[parseInt(index, 36)] ?? mark);
}
