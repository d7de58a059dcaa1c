import type { Rule } from '../rule.ts';

export const toolThrew: Rule = {
  id: 'tool-threw',
  level: 'warning',
  title: 'The tool threw',
  why: 'The browser drops the message, so the agent never learns what went wrong.',
  fix: 'Catch the error and return it as a value, saying whether trying again can help.',
  call: ({ outcome, thrown }) =>
    outcome.status === 'failed' && thrown
      ? [
          {
            message: 'The caller got a generic error in place of this one.',
            detail: thrown.message,
            stack: thrown.stack,
          },
        ]
      : [],
};
