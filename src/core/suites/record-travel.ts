import { SETTLE_TIME } from '../effects/effects.ts';
import { type Call, endOf } from '../model/call.ts';
import type { Place } from '../model/place.ts';
import { relativeAddress } from './address.ts';
import { DEFAULT_WAIT_MS, type GotoStep } from './suite.ts';

/** Where a tab has been, and all the calls that may have taken it there. Both oldest first. */
export interface TabHistory {
  places: readonly Place[];
  calls: readonly Call[];
}

export type Move = Pick<GotoStep, 'goto' | 'clientSide'>;

/** The index of the place where a call began; -1 if that was before the record. */
function placeOf({ time, frame }: Call, places: readonly Place[]): number {
  const index = places.findLastIndex((place) => place.time < time);
  if (index < 0 || frame.frameId !== 0 || places[index]?.documentId === frame.documentId) return index;
  // A new document can be called before the panel has heard from it.
  return places.findIndex(({ documentId }, later) => later > index && documentId === frame.documentId);
}

/** A tool's navigation begins during its call or soon after, with no click, key or other call in between. */
function isCausedBy(call: Call, { departure, time: arrival }: Place, calls: readonly Call[]): boolean {
  // The top page is not told of a navigation that a frame of another origin begins.
  if (!departure && call.frame.frameId === 0) return false;
  const { time, inputTime } = departure ?? { time: arrival, inputTime: 0 };
  const end = endOf(call);
  if (time <= end) return time >= call.time;
  const isOvertaken = calls.some((other) => other.time > end && other.time <= time);
  return inputTime <= end && time <= end + DEFAULT_WAIT_MS && !isOvertaken;
}

/** Whether the person went elsewhere while a call's effects were still watched, so that those show their doing. */
export function isFollowedByDeparture(call: Call, { places, calls }: TabHistory): boolean {
  const end = endOf(call);
  return places.some(
    (place) => place.time > end && place.time <= end + SETTLE_TIME && !isCausedBy(call, place, calls),
  );
}

export function addressOfCall(call: Call, { places }: TabHistory, site: string): string | undefined {
  return relativeAddress(places[placeOf(call, places)]?.url ?? '', site);
}

/** How to get from where the `previous` call left the page to where `call` was made. Detours are left out. */
export function movesBetween(
  previous: Call,
  call: Call,
  { places, calls }: TabHistory,
  site: string,
): Move[] {
  let from = placeOf(previous, places);
  const to = placeOf(call, places);
  if (to < 0) return [];
  from = Math.max(from, 0);
  while (from < to && isCausedBy(previous, places[from + 1] as Place, calls)) from++;
  const [left, reached] = [places[from] as Place, places[to] as Place];
  if (left.url === reached.url) return [];

  const moveTo = ({ url }: Place, clientSide: boolean): Move[] => {
    const goto = relativeAddress(url, site);
    return goto ? [{ goto, clientSide }] : [];
  };
  if (left.documentId === reached.documentId) return moveTo(reached, true);
  // Loading the last address gives what loading an earlier one and routing on from there gave.
  return moveTo(reached, false);
}
