import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { createClock } from './clock.ts';

const ORIGIN = 1_800_000_000_000.25;

test('the clock stays with the time of day through sleeps and changes of the time', () => {
  const spells = fc.array(fc.record({ awake: fc.nat(40_000), jump: fc.integer({ min: -1e7, max: 1e8 }) }));
  const property = fc.property(spells, (all) => {
    let [elapsed, wall] = [0, ORIGIN];
    const now = createClock(
      ORIGIN,
      () => elapsed,
      () => Math.floor(wall),
    );
    for (const { awake, jump } of all) {
      elapsed += awake / 4;
      wall += awake / 4 + jump;
      expect(Math.abs(now() - wall)).toBeLessThan(3);
      const start = now();
      elapsed += 0.25;
      expect(now() - start).toBeCloseTo(0.25);
      wall += 0.25;
    }
  });
  fc.assert(property, { seed: 1 });
});
