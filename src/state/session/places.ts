import { LIMITS } from '../../core/model/limits.ts';
import type { Departure, Place } from '../../core/model/place.ts';
import type { FrameUpdate } from '../../protocol/port.ts';

/** The addresses that the top page has had while a panel was open. */
export interface PlaceLog {
  /** Oldest first. */
  readonly all: readonly Place[];
  /** Takes an update of the top document. */
  note(update: FrameUpdate, documentId: string): void;
  /** Adds what another panel recorded before this one opened. */
  adopt(earlier: readonly Place[]): void;
}

export function createPlaceLog(): PlaceLog {
  let places: Place[] = [];
  let departure: Departure | undefined;

  function arrive(url: string, documentId: string, time: number): void {
    const last = places.at(-1);
    if (last?.url !== url || last.documentId !== documentId)
      places.push({ time, url, documentId, departure });
    if (places.length > LIMITS.activity) places.shift();
    departure = undefined;
  }

  return {
    get all() {
      return places;
    },
    note(update, documentId) {
      if (update.type === 'departure') departure = update;
      else if (update.type === 'address') arrive(update.url, documentId, update.time);
      else if (update.type === 'connected') arrive(update.identity.url, documentId, Date.now());
    },
    adopt(earlier) {
      const start = places[0]?.time ?? Number.POSITIVE_INFINITY;
      places = [...earlier.filter(({ time }) => time < start), ...places];
    },
  };
}
