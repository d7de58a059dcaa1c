import { expect, test } from 'vitest';
import { parseAllowance, parseSeconds } from './parse-options.ts';

test('a bad --allow says what to give', () => {
  expect(() => parseAllowance('*')).toThrow('Give one tool');
});

test.each(['', '-1', '3s', 'Infinity'])('"%s" is not a number of seconds', (text) => {
  expect(() => parseSeconds(text)).toThrow('from 0 to 600');
});
