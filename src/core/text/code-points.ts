const HAS_SURROGATES = /[\ud800-\udbff]/;

const unitsAt = (text: string, index: number): number => ((text.codePointAt(index) ?? 0) > 0xffff ? 2 : 1);

export function countCodePoints(text: string): number {
  if (!HAS_SURROGATES.test(text)) return text.length;
  let count = 0;
  for (let index = 0; index < text.length; index += unitsAt(text, index)) count++;
  return count;
}

/** The first `count` code points of a text. */
export function takeCodePoints(text: string, count: number): string {
  if (text.length <= count) return text;
  let index = 0;
  for (let taken = 0; taken < count && index < text.length; taken++) index += unitsAt(text, index);
  return text.slice(0, index);
}
