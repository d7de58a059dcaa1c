import * as fc from 'fast-check';
import type { Json } from '../../json/json.ts';

export const QUICK = { seed: 6, numRuns: 200 };

const key = fc.constantFrom(
  'a',
  'id',
  '',
  '$gt',
  '$$gt',
  '$from',
  '$secret',
  '$value',
  '$',
  '__proto__',
  'a/b',
);

/** JSON that is rich in keys which could be taken for something else. */
export const data: fc.Arbitrary<Json> = fc.letrec<{ value: Json }>((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.oneof(fc.constant(null), fc.boolean(), fc.integer(), fc.string({ unit: 'binary', maxLength: 8 })),
    fc.array(tie('value'), { maxLength: 3 }),
    fc.array(fc.tuple(key, tie('value')), { maxLength: 3 }).map(Object.fromEntries),
  ),
})).value;
