import { verdictOf } from '../../model/call.ts';
import { quoteAll, type Rule } from '../rule.ts';

export const validInputFailed: Rule = {
  id: 'valid-input-failed',
  level: 'info',
  title: 'Valid input failed',
  why: 'The schema may allow more than the tool takes. Or the input named something that does not exist.',
  fix: 'If the tool has a rule that the schema does not state, state it.',
  call: (call, { input }) =>
    input?.length === 0 && verdictOf(call) === 'failed' && !call.thrown
      ? [{ message: 'The input fits the schema, and the call failed.', quote: quoteAll(call.input ?? '') }]
      : [],
};
