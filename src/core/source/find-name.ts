export interface NameMatch {
  /** Of the opening quote. */
  offset: number;
  /** It is the value of a `name` or a `toolname`, and not just any string. */
  isDefinition: boolean;
}

const QUOTES = `'"\``;
const NAME_KEY = /(?:\b|tool_?)name["']?\s*[:=]\s*$/i;
const MOST_MATCHES = 100;
/** A call is not followed further than this, in characters. */
const LONGEST_CALL = 20_000;

/** Where a script has `name` as a whole string literal. */
export function findName(script: string, name: string): NameMatch[] {
  const matches: NameMatch[] = [];
  let at = name ? script.indexOf(name, 1) : -1;
  for (; at > 0 && matches.length < MOST_MATCHES; at = script.indexOf(name, at + name.length)) {
    const offset = at - 1;
    const quote = script.charAt(offset);
    if (!QUOTES.includes(quote) || script[at + name.length] !== quote) continue;
    matches.push({ offset, isDefinition: NAME_KEY.test(script.slice(Math.max(0, offset - 40), offset)) });
  }
  return matches;
}

/** Whether `offset` lies among the arguments of the call at `call`, and not of a call within it. */
export function isArgumentOf(script: string, call: number, offset: number): boolean {
  if (offset < call || offset - call > LONGEST_CALL) return false;
  let depth = 0;
  for (const character of script.slice(call, offset)) {
    if (character === '(') depth++;
    else if (character === ')' && --depth <= 0) return false;
  }
  return depth === 1;
}
