import type { Rule } from '../rule.ts';

export const resultEmpty: Rule = {
  id: 'result-empty',
  level: 'warning',
  title: 'Empty result',
  why: 'The agent cannot tell what happened. Browsers also differ in what they make of it.',
  fix: 'Return a short statement of what was done or found.',
  call({ outcome, returnKind }) {
    // Null is left alone: it is also what a call that navigates gives.
    if (outcome.status !== 'returned' || (returnKind !== 'undefined' && returnKind !== 'empty-string'))
      return [];
    return [
      { message: `The tool returned ${returnKind === 'undefined' ? 'undefined' : 'an empty string'}.` },
    ];
  },
};
