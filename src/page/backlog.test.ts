import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { createBacklog } from './backlog.ts';

test('a backlog keeps the newest reports that fit, and counts the entries that it dropped', () => {
  const events = fc.array(fc.record({ size: fc.nat(40), isEntry: fc.boolean() }), { maxLength: 30 });
  fc.assert(
    fc.property(events, (added) => {
      const backlog = createBacklog({ entries: 5, size: 100 });
      added.forEach((event, id) => void backlog.add({ ...event, build: () => ({ type: 'aborted', id }) }));
      const taken = backlog.take();
      const kept = taken.filter(({ type }) => type === 'aborted').map(({ id }) => id);
      const first = added.length - kept.length;
      const sizeFrom = (start) => added.slice(start).reduce((sum, { size }) => sum + size, 0);

      expect(kept).toEqual([...added.keys()].slice(first));
      expect(kept.length <= 5 && sizeFrom(first) <= 100).toBe(true);
      if (first > 0) expect(kept.length === 5 || sizeFrom(first - 1) > 100).toBe(true);
      expect(taken.find(({ type }) => type === 'dropped')?.count ?? 0).toBe(
        added.slice(0, first).filter(({ isEntry }) => isEntry).length,
      );
      expect(backlog.take()).toEqual([]);
    }),
    { seed: 1 },
  );
});
