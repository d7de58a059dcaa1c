import { gistOf, gistOfName } from '../gist.ts';
import { quoteAll, type Rule } from '../rule.ts';

export const descriptionRepeatsName: Rule = {
  id: 'description-repeats-name',
  level: 'info',
  isGuess: true,
  title: 'The description only repeats the name',
  why: 'The model learns nothing about when to use the tool, or what comes back.',
  fix: 'Say what it acts on, what it returns, and when to choose it.',
  tool({ name, description }) {
    // Several times the name's length, a description is sure to say more.
    if (description.length > 3 * name.length + 20) return [];
    const [said, named] = [gistOf(description), gistOfName(name)];
    return said.length > 0 && said.every((word) => named.includes(word))
      ? [{ message: 'It adds no word to the name.', path: ['description'], quote: quoteAll(description) }]
      : [];
  },
};
