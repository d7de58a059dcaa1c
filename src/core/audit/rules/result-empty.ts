import { readResult } from '../../model/call.ts';
import type { ResultReading } from '../../model/read-result.ts';
import { asList } from '../../schema/values.ts';
import type { Rule } from '../rule.ts';

/** What the hook libraries make of undefined and of an empty string. */
function isEmptyEnvelope({ envelope, value }: ResultReading): boolean {
  if (!envelope) return false;
  return value === envelope ? asList(envelope.content).length === 0 : value === '' || value === 'undefined';
}

export const resultEmpty: Rule = {
  id: 'result-empty',
  level: 'warning',
  title: 'Empty result',
  why: 'The agent cannot tell what happened. Browsers also differ in what they make of it.',
  fix: 'Return a short statement of what was done or found.',
  call({ outcome, returnKind }) {
    // Null is left alone: it is also what a call that navigates gives.
    if (outcome.status !== 'returned') return [];
    if (isEmptyEnvelope(readResult(outcome)))
      return [{ message: 'The tool returned an MCP envelope with nothing in it.' }];
    if (returnKind !== 'undefined' && returnKind !== 'empty-string') return [];
    return [
      { message: `The tool returned ${returnKind === 'undefined' ? 'undefined' : 'an empty string'}.` },
    ];
  },
};
