import { type Call, endOf, isPending } from './call.ts';

/** An address never has a query, a fragment or credentials, since those often hold private data. */
export interface NetworkRequest {
  type: 'request';
  id: string;
  time: number;
  method: string;
  address: string;
  status?: number;
  /** The browser's name for a failure, such as `net::ERR_CONNECTION_REFUSED`. */
  error?: string;
  /** Missing until it has ended. */
  duration?: number;
  /** An image, font, style sheet, script, sound or video. */
  isAsset?: boolean;
}

export interface Navigation {
  type: 'navigation';
  id: string;
  /** When it began. */
  time: number;
  address: string;
  /** Missing for a new tab. */
  frameId?: number;
  /** The text of each JSON-LD block. Read only where a form call led here; null if that failed. */
  jsonLd?: string[] | null;
  /** Read along with it. */
  httpStatus?: number;
}

export type Activity = NetworkRequest | Navigation;

/** What a tool starts in its last moment reaches the browser process a little after the call has ended. */
const TRAILING_TIME = 150;
/** How far a form's navigation may begin from the end of its call. */
const SUBMISSION_TIME = 2000;

export function isErrorStatus(httpStatus = 0): boolean {
  return httpStatus >= 400;
}

export function bareAddress(url: string): string {
  const address = URL.parse(url);
  if (!address) return '';
  if (!address.host) return address.protocol + (address.protocol === 'data:' ? '' : address.pathname);
  return `${address.protocol}//${address.host}${address.pathname}`.slice(0, 2000);
}

/** What happened in the tab while a call ran. That shows coincidence, not cause. */
export function coincidingWith<Event extends { time: number }>(
  call: Call,
  events: readonly Event[],
): Event[] {
  if (call.outcome.status === 'refused') return [];
  const end = isPending(call) ? Number.POSITIVE_INFINITY : endOf(call) + TRAILING_TIME;
  return events.filter(({ time }) => time >= call.time - 1 && time <= end);
}

/** Where a form call that navigated went. */
export function destinationOf(call: Call, activity: readonly Activity[]): Navigation | undefined {
  const { outcome, frame } = call;
  if (outcome.status !== 'navigated' || outcome.target === 'dialog') return undefined;
  return activity.find(
    (event): event is Navigation =>
      event.type === 'navigation' &&
      event.time >= call.time - 1 &&
      Math.abs(event.time - endOf(call)) <= SUBMISSION_TIME &&
      (event.frameId === frame.frameId) === (outcome.target === 'self'),
  );
}
