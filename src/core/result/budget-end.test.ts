import { expect, test } from 'vitest';
import { pathPastBudget } from './budget-end.ts';

test.each([
  // Each item takes ten characters after the opening bracket, so number 149 ends at 1,500.
  [Array(200).fill('1234567'), [150]],
  [Array(200).fill('🌱'.repeat(7)), [150]],
  [{ a: 1, rows: [{ id: 1, text: 'x'.repeat(9000) }], z: 1 }, ['rows', 0, 'text']],
  [{ a: 'x'.repeat(1488), 'a long key': 1 }, ['a long key']],
  // Only the closing brace is over.
  [{ a: 'x'.repeat(1493) }, ['a']],
])('the budget ends at the first value that does not fit: case %#', (value, path) => {
  expect(pathPastBudget(JSON.stringify(value))).toEqual(path);
});
