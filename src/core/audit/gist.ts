import { wordsOf } from '../text/words.ts';

const FILLERS = new Set(
  'a an the for of all this that tool use it is given specified specific please'.split(' '),
);
const SYNONYMS = new Map(
  [
    'search find lookup query',
    'get fetch retrieve return read',
    'delete remove',
    'update edit modify change',
  ].flatMap((group) => group.split(' ').map((word, _, [first = word]) => [word, first] as const)),
);
/** Longer texts are compared as they are, which is quicker and finds what was copied. */
const LONGEST = 120;

/** A short text's words without fillers, plurals or synonyms: "Finds the tickets." gives `search`, `ticket`. */
export function gistOf(text: string): string[] {
  if (text.length > LONGEST) return [text];
  const gist: string[] = [];
  for (const word of text.toLowerCase().split(/[^\p{L}\d]+/u)) {
    if (!word || FILLERS.has(word)) continue;
    const stem = word.endsWith('s') ? word.replace(/(?<=ch|sh|ss|x)es$|(?<=\w\w[^s])s$/, '') : word;
    gist.push(SYNONYMS.get(stem) ?? stem);
  }
  return gist;
}

export const gistOfName = (name: string): string[] => gistOf(wordsOf(name));
