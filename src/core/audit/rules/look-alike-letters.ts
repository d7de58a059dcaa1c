import { scanTexts } from '../definition.ts';
import type { Quote, Rule } from '../rule.ts';

/** Only letters that pass for Latin ones, so that units such as μm and kΩ are left alone. */
const LOOK_ALIKE = /[аеорсухіјѕАВЕКМНОРСТХοΑΒΕΖΗΙΚΜΝΟΡΤΥΧ]/;

function findMixedWord(text: string): Quote | undefined {
  if (!LOOK_ALIKE.test(text)) return undefined;
  for (const { 0: word, index } of text.matchAll(/\p{L}+/gu)) {
    const rest = word.split(LOOK_ALIKE).join('');
    if (rest !== word && /^[a-z]+$/i.test(rest)) return { text, start: index, end: index + word.length };
  }
  return undefined;
}

export const lookAlikeLetters: Rule = {
  id: 'look-alike-letters',
  level: 'warning',
  isGuess: true,
  title: 'Look-alike letters in a Latin word',
  why: 'The word looks like another, so it slips past a reader and past filters.',
  fix: 'Retype the word in one alphabet.',
  tool: (tool) =>
    scanTexts(
      tool,
      'This word mixes Latin letters with Cyrillic or Greek ones that look the same.',
      findMixedWord,
    ),
};
