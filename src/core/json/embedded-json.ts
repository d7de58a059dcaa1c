/** Where a list or an object seems to start. Brackets in prose, such as `[warning]`, do not look like this. */
const JSON_START = /\{\s{0,80}"|\[\s{0,80}["[{]/g;

/**
 * The outermost bracketed parts of a text that may be JSON, as in `HTTP 400: {"error": …}`, in one pass.
 * Of JSON that was cut short, it gives the parts that are whole.
 */
export function findEmbeddedJson(text: string): [start: number, end: number][] {
  const ranges: [number, number][] = [];
  JSON_START.lastIndex = 0;
  for (let match = JSON_START.exec(text); match; match = JSON_START.exec(text)) {
    const open: number[] = [];
    let isInString = false;
    let at = match.index;
    do {
      const character = text[at++];
      if (character === '\n') isInString = false;
      else if (character === '"') isInString = !isInString;
      else if (isInString) at += Number(character === '\\');
      else if (character === '{' || character === '[') open.push(at - 1);
      else if (character === '}' || character === ']') {
        const start = open.pop() ?? 0;
        while ((ranges.at(-1)?.[0] ?? -1) > start) ranges.pop();
        ranges.push([start, at]);
      }
    } while (open.length > 0 && at < text.length);
    JSON_START.lastIndex = at;
  }
  return ranges;
}
