const INTRODUCTION = /\b(?:e\.g\.?|for example|examples?:|such as)[,:]? ?/i;
const QUOTED = /^(?:,? (?:or |and )?)?(?:'([^']{1,100})'|"([^"]{1,100})"|`([^`]{1,100})`|“([^”]{1,100})”)/;
/** Without quotes, only one value with a digit in it, up to a bracket or the end, is surely an example. */
const BARE = /^(?=\S{0,40}\d)([\w:/+@.-]{0,40}\w(?: [AP]M)?)(?:\)|\.?$)/;

/** The values that a description offers: `8:30 PM` in "The time (e.g., '8:30 PM')". */
export function examplesIn(description: string): string[] {
  const introduction = INTRODUCTION.exec(description);
  if (!introduction) return [];
  let rest = description.slice(introduction.index + introduction[0].length);
  const bare = BARE.exec(rest)?.[1];
  const examples = bare ? [bare] : [];
  for (let match = QUOTED.exec(rest); match; match = QUOTED.exec(rest)) {
    examples.push(match.slice(1).join(''));
    rest = rest.slice(match[0].length);
  }
  // In "e.g. 'Paris' becomes 'PAR'", the first is not a value to send.
  return /^ (?:becomes|is|->|→)/.test(rest) ? [] : examples;
}
