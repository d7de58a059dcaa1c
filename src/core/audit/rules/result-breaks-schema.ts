import { resultValue, verdictOf } from '../../model/call.ts';
import { childOf } from '../../schema/values.ts';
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
    const violation = { path: ['outputSchema'], detail: describeIssues(output) };
    if (verdictOf(call) === 'failed')
      return [
        {
          ...violation,
          level: 'warning',
          message: 'It returned an error value, which the schema does not allow for.',
        },
      ];
    const isEnvelope =
      Array.isArray(childOf(resultValue(call.outcome), 'content')) &&
      !childOf(childOf(call.tool?.outputSchema, 'properties'), 'content');
    const message = isEnvelope
      ? 'It returned an MCP content envelope, which WebMCP does not unwrap.'
      : 'The result does not fit.';
    return [{ ...violation, message }];
  },
};
