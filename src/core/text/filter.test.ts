import { expect, test } from 'vitest';
import { bestMatch } from './filter.ts';

test.each([
  ['Order ', 'order'],
  ['ord', 'cancel_order'],
  ['only in a description', 'browse'],
  ['', 'browse'],
])('the filter "%s" means %s', (filter, name) => {
  const items = [{ name: 'browse' }, { name: 'cancel_order' }, { name: 'order' }];
  expect(bestMatch(items, filter)?.name).toBe(name);
});
