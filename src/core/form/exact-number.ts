export type Reading<T> = { ok: true; value: T } | { ok: false; reason: string };

const DECIMAL = /^[+-]?(?=\.?\d)(\d*)(?:\.(\d*))?(?:e([+-]?\d+))?$/i;

/** The digits and the scale, so that every spelling of one magnitude gives the same text. */
function magnitudeOf(text: string): string | undefined {
  const match = DECIMAL.exec(text);
  if (!match) return undefined;
  const [, whole = '', fraction = '', exponent = '0'] = match;
  const digits = [...(whole + fraction)];
  const first = digits.findIndex((digit) => digit !== '0');
  if (first < 0) return '0';
  const significant = digits.slice(first, digits.findLastIndex((digit) => digit !== '0') + 1);
  return `${significant.join('')}e${whole.length - first + Number(exponent)}`;
}

/** Refuses text that would reach the tool as a different number. */
export function readNumber(typed: string): Reading<number> {
  const text = typed.trim();
  const magnitude = magnitudeOf(text);
  if (magnitude === undefined) return { ok: false, reason: 'Not a number.' };
  // JSON.stringify writes -0 as 0.
  const value = Number(text) || 0;
  if (!Number.isFinite(value)) return { ok: false, reason: 'This number is too large to send.' };
  if (magnitudeOf(String(value)) === magnitude) return { ok: true, value };
  return { ok: false, reason: `This number cannot be sent exactly: it would arrive as ${value}.` };
}
