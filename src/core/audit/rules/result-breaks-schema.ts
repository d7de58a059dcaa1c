import { readResult, verdictOf } from '../../model/call.ts';
import { describeIssues } from '../describe-issues.ts';
import type { Rule } from '../rule.ts';

export const resultBreaksSchema: Rule = {
  id: 'result-breaks-schema',
  level: 'error',
  title: 'A result breaks the output schema',
  why: 'The browser does not check results, and a caller that relies on the schema will fail.',
  fix: 'Return what outputSchema promises, or correct the schema.',
  call(call, { output = [] }) {
    if (output.length === 0 || call.outcome.status !== 'returned') return [];
    // In MCP, the output schema does not apply to an envelope that is marked as an error.
    if (readResult(call.outcome).envelope?.isError === true) return [];
    const violation = { path: ['outputSchema'], detail: describeIssues(output) };
    if (verdictOf(call) === 'failed')
      return [
        {
          ...violation,
          level: 'warning',
          message: 'It returned an error value, which the schema does not allow for.',
        },
      ];
    return [{ ...violation, message: 'The result does not fit.' }];
  },
};
