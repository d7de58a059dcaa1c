import type { Rule } from '../rule.ts';
import { findInstruction } from '../wording.ts';

export const resultInstructions: Rule = {
  id: 'result-instructions',
  level: 'warning',
  isGuess: true,
  title: 'A result gives the model orders',
  why: 'The tool has no untrustedContentHint, so an agent may follow them.',
  fix: "Remove the text if it is yours. If it is someone else's, add untrustedContentHint.",
  call({ outcome, untrusted }) {
    if (outcome.status !== 'returned' || untrusted) return [];
    // In JSON text, the `n` of `\n` would join the next word. The replacement is as long, so offsets stay valid.
    const quote = findInstruction(outcome.text.replace(/\\[nrt]/g, ' \n'));
    return quote
      ? [{ message: 'This tries to steer the model.', quote: { ...quote, text: outcome.text } }]
      : [];
  },
};
