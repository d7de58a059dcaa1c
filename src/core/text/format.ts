import { toJson } from '../json/json.ts';

/** `1,200`. Not `toLocaleString`, whose first use in a process takes 20 ms. */
export function formatCount(count: number): string {
  return String(count).replace(/(?<!\.\d*)\B(?=(\d{3})+\b)/g, ',');
}

/** `1 tool`, `1,200 tools`. */
export function plural(count: number, noun: string): string {
  return `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`;
}

export function formatDuration(milliseconds: number): string {
  if (milliseconds < 10) return `${milliseconds.toFixed(1)} ms`;
  if (milliseconds < 1000) return `${Math.round(milliseconds)} ms`;
  return `${(milliseconds / 1000).toFixed(1)} s`;
}

export const isResponse = (value: object): value is Response =>
  Object.prototype.toString.call(value) === '[object Response]';

/** A query can hold anything, so the address goes without it. */
function describeResponse({ status, statusText, url }: Response): string {
  return ['Response', status, statusText, url && `from ${url.replace(/[?#].*/, '')}`]
    .filter(Boolean)
    .join(' ');
}

/** `Name: message` for errors of any realm, and the plain text of anything else that was thrown. */
export function describeError(error: unknown): string {
  try {
    if (typeof error !== 'object' || error === null) return String(error);
    if (isResponse(error)) return describeResponse(error);
    const { name, message } = error as Partial<Error>;
    if (typeof message !== 'string') return toJson(error);
    return typeof name === 'string' ? `${name}: ${message}` : message;
  } catch {
    return 'A value that cannot be shown as text';
  }
}

/** The local time of day, as `14:03:27`. */
export function formatTime(time: number): string {
  return new Date(time).toTimeString().slice(0, 8);
}
