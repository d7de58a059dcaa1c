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

/** The number that a value stands in for, as it was written. */
export type LiteralOf = (value: unknown) => string | undefined;

/** Lets `rewrite` parse and write JSON text without rounding a number. It sees short strings in their place. */
export function keepingNumbers(
  text: string,
  rewrite: (text: string, literalOf: LiteralOf) => string,
): string {
  const literals: string[] = [];
  const marked = text.replace(STRING_OR_NUMBER, (token) =>
    !token.startsWith('"') && isInexact(token) ? `"\\u0000#${literals.push(token) - 1}"` : token,
  );
  const literalOf: LiteralOf = (value) =>
    typeof value === 'string' && value.startsWith('\0#') ? literals[Number(value.slice(2))] : undefined;
  return rewrite(marked, literalOf).replace(/"\\u0000#(\d+)"/g, (mark, index) => literals[index] ?? mark);
}
