/** In milliseconds. The wall clock's own step is 1. */
const TOLERANCE = 2;

/**
 * The time of day, to a fraction of a millisecond. `elapsed` stands still while the computer sleeps,
 * so it is set again from `wall`, by which the browser stamps requests and navigations.
 */
export function createClock(origin: number, elapsed: () => number, wall: () => number): () => number {
  let offset = origin;
  return () => {
    const [sinceOrigin, timeOfDay] = [elapsed(), wall()];
    if (Math.abs(offset + sinceOrigin - timeOfDay) > TOLERANCE) offset = timeOfDay - sinceOrigin;
    return offset + sinceOrigin;
  };
}

// These are taken now, because a page under test may fake its clock.
export const now = createClock(performance.timeOrigin, performance.now.bind(performance), Date.now);
