import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { BoundedLog } from './bounded-log.ts';
import { sizeOfRecord } from './timeline.ts';

const record = (id, size) => ({
  type: 'rejection',
  id: `${id}`,
  time: 0,
  toolName: '',
  error: 'x'.repeat(size),
  stack: '',
});

test('the log keeps the newest entries that fit both bounds, and counts the rest', () => {
  const property = fc.property(fc.array(fc.nat(40), { size: 'medium' }), (sizes) => {
    const log = new BoundedLog({ entries: 5, size: 100 });
    const records = sizes.map((size, id) => record(id, size));
    for (const one of records) log.put(one);
    const fitting = records.slice(-5);
    while (fitting.reduce((sum, one) => sum + sizeOfRecord(one), 0) > 100) fitting.shift();
    expect(log.values()).toEqual(fitting);
    expect(log.dropped).toBe(records.length - fitting.length);
  });
  fc.assert(property, { seed: 1 });
});

test('an entry that grows keeps its place, and others make room for it', () => {
  const log = new BoundedLog({ entries: 5, size: 100 });
  for (const id of [1, 2, 3]) log.put(record(id, 30));
  log.put(record(1, 60));
  expect(log.values().map(({ id }) => id)).toEqual(['1', '3']);
});
