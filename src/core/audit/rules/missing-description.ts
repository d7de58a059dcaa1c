import type { Rule } from '../rule.ts';

export const missingDescription: Rule = {
  id: 'missing-description',
  level: 'error',
  title: 'Tool without a description',
  why: 'A model chooses a tool by its description.',
  fix: 'Say what the tool does and when to use it.',
  tool: ({ description }) =>
    description.trim() ? [] : [{ message: 'The description is blank.', path: ['description'] }],
};
