import { expect, test } from 'vitest';
import { consentTo, LONGEST_INPUT } from './consent.ts';

const declined = {
  status: 'declined',
  subject: 'buy, as defined',
  origin: 'https://shop.test',
  effect: 'consequential',
};

test('a yes holds for that input and that definition alone', () => {
  const [key] = Object.keys(consentTo('buy', { count: 1 }, declined, { canAsk: true }).inputRequests);
  const client = { canAsk: true, responses: { [key]: { action: 'accept', content: { run: true } } } };
  expect(consentTo('buy', { count: 1 }, declined, client)).toBe('agreed');
  expect(consentTo('buy', { count: 9 }, declined, client)).toHaveProperty('inputRequests');
  expect(consentTo('buy', { count: 1 }, { ...declined, subject: 'redefined' }, client)).toHaveProperty(
    'inputRequests',
  );
});

test('nobody is asked without a client that can, or about input that is too long to show', () => {
  expect(consentTo('buy', {}, declined, { canAsk: false })).toBe('cannot-ask');
  expect(consentTo('buy', { note: 'a '.repeat(LONGEST_INPUT) }, declined, { canAsk: true })).toBe(
    'cannot-ask',
  );
});
