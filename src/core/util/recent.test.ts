import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { setRecent } from './recent.ts';

test('a map keeps the keys that were set last, each with its latest value', () => {
  fc.assert(
    fc.property(fc.array(fc.nat(8)), fc.integer({ min: 1, max: 5 }), (keys, limit) => {
      const map = new Map();
      for (const [index, key] of keys.entries()) setRecent(map, key, index, limit);
      const latest = keys.flatMap((key, index) => (keys.lastIndexOf(key) === index ? [[key, index]] : []));
      expect([...map]).toEqual(latest.slice(-limit));
    }),
    { seed: 1 },
  );
});
