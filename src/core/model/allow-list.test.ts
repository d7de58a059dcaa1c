import { expect, test } from 'vitest';
import { isAllowed, readAllowance, writeAllowance } from './allow-list.ts';

const site = 'https://shop.test';
const ORIGINS = [site, 'https://pay.test', 'http://localhost:3000', 'file://', 'null'];
const allowedBy = (text) =>
  ORIGINS.filter((origin) => isAllowed([readAllowance(text)], { name: 'pay', frame: { origin } }, site));

test.each([
  ['pay', [site]],
  ['pay@https://pay.test/checkout', ['https://pay.test']],
  ['pay@pay.test', ['https://pay.test']],
  ['pay@localhost:3000', ['http://localhost:3000']],
  ['refund', []],
])('%s allows pay on %j', (text, origins) => {
  expect(allowedBy(text)).toEqual(origins);
});

test.each(ORIGINS)('the entry that is suggested for %s allows that origin alone', (origin) => {
  expect(allowedBy(writeAllowance('pay', origin, site))).toEqual([origin]);
});

test.each(['', '*', 'pay,refund', 'pay@', 'pay@a.test@b.test'])('"%s" is no entry', (text) => {
  expect(readAllowance(text)).toBeUndefined();
});
