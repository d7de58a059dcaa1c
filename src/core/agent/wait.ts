import type { Explanation } from './failure.ts';
import { type Connection, hostOf, isSelfHosted } from './setup.ts';

const SILENCE_SECONDS = 30;

/** A request that has no whole answer yet. */
export interface Wait {
  askedAt: number;
  /** When the last piece of the answer came; `askedAt` before the first. */
  heardAt: number;
}

function formatElapsed(seconds: number): string {
  if (seconds < 1) return '';
  return seconds < 60 ? `${seconds} s` : `${Math.floor(seconds / 60)} min ${seconds % 60} s`;
}

/** Silence is only reported. No time limit would suit both a dead connection and a model that runs on a laptop. */
export function describeWait(
  { askedAt, heardAt }: Wait,
  now: number,
  connection: Connection,
): { elapsed: string; silence?: Explanation } {
  const elapsed = formatElapsed(Math.floor((now - askedAt) / 1000));
  if (now - heardAt < SILENCE_SECONDS * 1000) return { elapsed };
  const cause = isSelfHosted(connection)
    ? 'A local model can take minutes to load and to read the tools.'
    : 'The model may be thinking, or the connection may be lost.';
  const title = `${hostOf(connection)} has been silent for over ${SILENCE_SECONDS} seconds.`;
  return { elapsed, silence: { title, advice: `${cause} Keep waiting, or send the request again.` } };
}
