import { reportedFailure } from '../../model/call.ts';
import { quoteAll, type Rule } from '../rule.ts';

const BARE_CODE = /^[A-Z\d_.-]*$/;
const SENTENCE = /\p{L} \p{L}|[^\p{ASCII}]/u;

export const errorUnexplained: Rule = {
  id: 'error-unexplained',
  level: 'warning',
  title: 'A failure gives no reason',
  why: 'A model cannot correct its call from a bare code.',
  fix: 'Say in words what went wrong, and whether trying again can help.',
  call({ outcome }) {
    const reason = reportedFailure(outcome);
    if (outcome.status !== 'returned' || reason === undefined || !BARE_CODE.test(reason)) return [];
    // The explanation may be under another key.
    return SENTENCE.test(outcome.text)
      ? []
      : [{ message: 'It reports a failure with a code or nothing.', quote: quoteAll(outcome.text) }];
  },
};
