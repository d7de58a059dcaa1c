import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { coalesce } from './coalesce.ts';

test('the first request starts at once, and a burst shares one more run', async () => {
  let runs = 0;
  const request = coalesce(async () => void runs++);
  const first = request();
  expect(runs).toBe(1);
  await Promise.all([first, request(), request(), request()]);
  expect(runs).toBe(2);
});

test('runs never overlap, and each request is answered by a run that began after it', async () => {
  const property = fc.asyncProperty(fc.scheduler(), async (scheduler) => {
    let [asked, answered, running] = [0, 0, 0];
    const request = coalesce(async () => {
      const seen = asked;
      expect(++running).toBe(1);
      await scheduler.schedule(Promise.resolve());
      running--;
      answered = seen;
    });
    const ask = async () => {
      await scheduler.schedule(Promise.resolve());
      const mine = ++asked;
      await request();
      expect(answered).toBeGreaterThanOrEqual(mine);
    };
    await scheduler.waitFor(Promise.all(Array.from({ length: 6 }, ask)));
  });
  await fc.assert(property, { seed: 1, numRuns: 50 });
});
