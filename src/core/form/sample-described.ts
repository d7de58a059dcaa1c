// Values that a parameter's description spells out. They outrank guesses from its name.

/** An apostrophe inside a word opens and closes nothing. */
const QUOTED = /(?<!\w)(["'`])((?:(?!\1).){1,80})\1(?!\w)/g;
const EXAMPLE_CUE = String.raw`e\.g\.?|for example|examples?|one of|defaults? (?:is|to)|default(?=:)|(?:values|options)(?: are|(?=:))`;
const CUE_BEFORE_QUOTE = new RegExp(
  String.raw`\b(?:${EXAMPLE_CUE}|such as|like|(?:must|can) be)[,:]?\s{0,3}\[?$`,
  'i',
);
const CUED_WORDS = new RegExp(String.raw`\b(?:${EXAMPLE_CUE})[,:]?\s{1,3}([^()"'\`;\n]{1,200})`, 'i');
/** Single words after a colon or a bracket. Two in brackets mostly name kinds of value: "(name or id)". */
const BARE_LIST =
  /(?::|\((?=[\w-]{1,30}, )) ?([\w-]{1,30}(?:(?:, [\w-]{1,30}){2,20}|(?:, [\w-]{1,30}){0,20},? or [\w-]{1,30}))(?=\)|\.?$|\. )/;
/** What stands between two choices, each of which may have a short explanation. */
const BETWEEN_CHOICES = /^(?: \([^()]{0,80}\)| (?:for|to) [^.,]{1,60})?(?:,? or|,| ?[|/]) ?$/;
const PLACEHOLDER = /\.\.\.|…|YYYY|HH:MM|<\w+>|\{\w+\}|^etc\b/i;
/** A phrase that refers to a value, such as "the current user", and is not one. */
const PROSE = /^(?:the|an?|all|your|its|no|now|today|current|empty|none|null|if|when|to|for)\b|\s.*\s/i;

function quotedValues(description: string): string[] {
  const quotes = [...description.matchAll(QUOTED)];
  const gaps = quotes.map(({ index }, at) => {
    const previous = quotes[at - 1];
    return description.slice(previous ? previous.index + previous[0].length : 0, index);
  });
  const isChoice = (at: number): boolean => at > 0 && BETWEEN_CHOICES.test(gaps[at] ?? '');
  return quotes
    .filter((_, at) => CUE_BEFORE_QUOTE.test(gaps[at] ?? '') || isChoice(at) || isChoice(at + 1))
    .map((quote) => quote[2] ?? '');
}

function bareValues(description: string): string[] {
  const list = CUED_WORDS.exec(description)?.[1] ?? BARE_LIST.exec(description)?.[1] ?? '';
  const [sentence = ''] = list.split(/\.(?:\s|$)/);
  const words = sentence.split(/,? or |, | ?\| ?/).map((word) => word.trim());
  return PROSE.test(words[0] ?? '') && words.length === 1
    ? []
    : words.filter((word) => /^\S+( \S+)?$/.test(word));
}

/** The examples, choices and defaults in a description, quoted ones first. */
export function describedValues(description: string): string[] {
  return [...quotedValues(description), ...bareValues(description)].filter((text) => !PLACEHOLDER.test(text));
}

/** Whether a description such as "Required for 'create'" names one of these values. */
export function isRequiredFor(description: string, values: readonly unknown[]): boolean {
  const clause = /\brequired (?:for|when|if|with) ([^.;]{1,200})/i.exec(description)?.[1] ?? '';
  const [cases = ''] = clause.split(/\b(?:optional|except|not)\b/i);
  return (cases.match(/[\w-]+/g) ?? []).some((word) => values.includes(word));
}

const NUMBER = String.raw`-?\d{1,15}(?:\.\d{1,15})?`;
const RANGE = new RegExp(String.raw`(?<![\w.-])(${NUMBER})(?:\s?[-–]\s?| to | and )(${NUMBER})(?![\w-])`);

/** The number that a description gives, or else the guess, moved into any range that it names. */
export function describedNumber(description: string, guess: number, ordinal: number): number {
  const given = describedValues(description).map(Number).filter(Number.isFinite)[ordinal];
  if (given !== undefined) return given;
  const range = RANGE.exec(description);
  const [least, most] = [Number(range?.[1]), Number(range?.[2])];
  return least < most ? Math.min(Math.max(guess, least), most) : guess;
}
