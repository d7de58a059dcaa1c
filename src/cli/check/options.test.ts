import { expect, test } from 'vitest';
import { parseAllowance, parseSeconds } from './options.ts';

test.each([
  ['pay', { tool: 'pay' }],
  ['shop.pay@https://pay.example.com/checkout', { tool: 'shop.pay', origin: 'https://pay.example.com' }],
  ['pay@localhost:3000', { tool: 'pay', origin: 'http://localhost:3000' }],
])('--allow %s names one tool', (text, allowance) => {
  expect(parseAllowance(text)).toEqual(allowance);
});

test.each(['', '*', 'pay,refund', 'pay@', 'pay@a.test@b.test'])('--allow "%s" is refused', (text) => {
  expect(() => parseAllowance(text)).toThrow('Give');
});

test.each(['', '-1', '3s', 'Infinity'])('"%s" is not a number of seconds', (text) => {
  expect(() => parseSeconds(text)).toThrow('from 0 to 600');
});
