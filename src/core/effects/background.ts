import type { Difference } from './diff-blocks.ts';

export type Sighting = Pick<Difference<unknown>, 'spot' | 'before' | 'after'>;

/** For each spot that changes by itself, which of its words do, so that a clock hides nothing beside it. */
export type RestlessSpots = ReadonlyMap<string, ReadonlySet<number> | 'all'>;

const TIME = /(?<!\d)(?:(\d{1,2}):)?(\d{1,2}):(\d\d)(?!\d)/;

function secondsIn(text: string): number {
  const [, hours = 0, minutes, seconds] = TIME.exec(text) ?? [];
  return Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds);
}

/** Whether all that differs is a time, and by no more than the time that has passed. */
export function looksLikeClock({ before, after }: Sighting, elapsed: number): boolean {
  const step = Math.abs(secondsIn(after) - secondsIn(before));
  return step <= Math.ceil(elapsed / 1000) + 1 && before.replace(TIME, '') === after.replace(TIME, '');
}

/** Undefined unless the words line up. */
function changedWords({ before, after }: Sighting): number[] | undefined {
  const [old, current] = [before.split(' '), after.split(' ')];
  if (!before || !after || old.length !== current.length) return undefined;
  return [...old.keys()].filter((at) => old[at] !== current[at]);
}

/**
 * What changed in every one of some periods without a call. Once is not enough: a message that a call put up goes
 * away again, and "Saving" becomes "Saved".
 */
export function restlessSpots(periods: readonly (readonly Sighting[])[]): RestlessSpots {
  const spotsByPeriod = periods.map((period) => new Set(period.map(({ spot }) => spot)));
  const restless = new Map<string, Set<number> | 'all'>();
  for (const sighting of periods.flat()) {
    const { spot } = sighting;
    if (!spotsByPeriod.every((spots) => spots.has(spot))) continue;
    const [known = [], words] = [restless.get(spot), changedWords(sighting)];
    restless.set(spot, known === 'all' || !words ? 'all' : new Set([...known, ...words]));
  }
  return restless;
}

export function isRestless(sighting: Sighting, spots: RestlessSpots): boolean {
  const words = spots.get(sighting.spot);
  if (!words || words === 'all') return words === 'all';
  return changedWords(sighting)?.every((at) => words.has(at)) ?? false;
}
