import { verdictOf } from '../../model/call.ts';
import { describeIssues } from '../describe-issues.ts';
import type { Rule } from '../rule.ts';

export const invalidInputAccepted: Rule = {
  id: 'invalid-input-accepted',
  level: 'warning',
  title: 'Invalid input was accepted',
  why: 'The browser checks no input against the schema, so a wrong call from a model takes effect.',
  fix: 'Check the input in execute, and return a message that says what to change.',
  call(call, { input = [] }) {
    // A form's other fields may already hold what its input lacks.
    if (input.length === 0 || verdictOf(call) !== 'succeeded' || call.tool?.kind === 'form') return [];
    return [
      {
        message: 'The input breaks the schema, and the tool reported no failure.',
        path: ['inputSchema'],
        detail: describeIssues(input),
      },
    ];
  },
};
