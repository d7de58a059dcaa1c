import { expect, test } from 'vitest';
import { hasInexactNumber } from './inexact-numbers.ts';

test.each([
  ['[9007199254740993]', true],
  ['{"a": 1e999}', true],
  ['[9007199254740991, 0.30000000000000004]', false],
  ['{"id":"12345678901234567890"}', false],
])('%s has an inexact number: %s', (text, isInexact) => {
  expect(hasInexactNumber(text)).toBe(isInexact);
});
