import { readResult } from '../../model/call.ts';
import type { Rule } from '../rule.ts';

export const resultJsonInString: Rule = {
  id: 'result-json-in-string',
  level: 'info',
  title: 'JSON inside a string',
  why: 'Chrome passes it on as it is, but the specification encodes it a second time.',
  fix: 'Return the object itself.',
  call({ outcome, returnKind }) {
    if (outcome.status !== 'returned' || returnKind !== 'string') return [];
    const { value, envelope } = readResult(outcome);
    return envelope || (value && typeof value === 'object')
      ? [{ message: 'The tool returned a string that holds JSON.' }]
      : [];
  },
};
