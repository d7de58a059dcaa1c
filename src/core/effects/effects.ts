import type { Activity, Navigation, NetworkRequest } from '../model/activity.ts';
import { type Call, endOf, isPending } from '../model/call.ts';
import type { TimelineEntry, ToolChange } from '../model/timeline.ts';
import type { PageChange } from './page-changes.ts';

/** How long after a call its effects are still looked for, in milliseconds: frameworks render and refetch late. */
export const SETTLE_TIME = 500;

/** A change of tools is logged only once the browser has announced it and answered a read of the list. */
const LISTING_LAG = 500;

export const MESSAGE_LEVELS = ['warning', 'error', 'uncaught'] as const;

export interface ConsoleMessage {
  level: (typeof MESSAGE_LEVELS)[number];
  text: string;
  /** How often it came. */
  count: number;
}

/** What a call's own document saw. Each report on a call replaces the last. */
export interface PageReport {
  callId: string;
  /** Nothing more will be added, though a change may yet turn out to be background. */
  isSettled: boolean;
  /** When the settling time ran out, which a busy page notices late. */
  settledAt?: number;
  changes: PageChange[];
  /** Changes past the limit. */
  moreChanges: number;
  /** What was changing anyway, such as a clock. */
  background: PageChange[];
  messages: ConsoleMessage[];
  moreMessages: number;
  /** Where the document went without loading another. */
  routes: { time: number; address: string }[];
  /** The limit that ended the watch early. */
  cutShort?: 'time' | 'size';
}

export type NavigationTarget = 'route' | 'own-frame' | 'top' | 'other-frame' | 'new-tab';

/** `start` is in milliseconds from the start of the call. */
export type RequestEffect = Omit<NetworkRequest, 'type' | 'id' | 'time'> & { start: number };

/** What happened while a call ran, and just after. That shows coincidence, not cause. */
export interface Effects {
  /** Missing if the document was not watched, or has not reported yet. */
  page?: Omit<PageReport, 'callId' | 'routes' | 'settledAt'>;
  /** Whether requests and navigations were being recorded. */
  hasNetwork: boolean;
  requests: RequestEffect[];
  navigations: { start: number; target: NavigationTarget; address: string }[];
  tools: { added: string[]; changed: string[]; removed: string[] };
}

export interface EffectSources {
  /** Both oldest first. */
  entries: readonly TimelineEntry[];
  activity: readonly Activity[];
  activitySince: number;
  reports: ReadonlyMap<string, PageReport>;
}

/** The index of the first event at or after `time`. An export asks this for each of thousands of calls. */
function indexAt(events: readonly { time: number }[], time: number): number {
  let [low, high] = [0, events.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((events[middle]?.time ?? time) < time) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** What follows the start of the next call is that call's. */
function endOfWatch(call: Call, entries: readonly TimelineEntry[], end: number): number {
  if (isPending(call)) return Number.POSITIVE_INFINITY;
  for (let at = indexAt(entries, endOf(call)); at < entries.length; at++) {
    const entry = entries[at];
    if (!entry || entry.time >= end) break;
    if (entry.type === 'call' && entry.id !== call.id && entry.outcome.status !== 'refused')
      return entry.time;
  }
  return end;
}

function targetOf({ frameId }: Navigation, call: Call): NavigationTarget {
  if (frameId === undefined) return 'new-tab';
  if (frameId === 0) return 'top';
  return frameId === call.frame.frameId ? 'own-frame' : 'other-frame';
}

/** A hook registers its tool again as it renders, so only how things stand in the end counts. */
function netToolChanges(changes: readonly ToolChange[]): Effects['tools'] {
  const fates = new Map<string, keyof Effects['tools']>();
  for (const { added, renewed, changed, removed } of changes) {
    const standing = new Set(renewed);
    for (const name of removed) {
      if (fates.get(name) === 'added') fates.delete(name);
      else fates.set(name, 'removed');
    }
    for (const name of added) {
      if (fates.get(name) === 'removed') fates.delete(name);
      else if (!standing.has(name)) fates.set(name, 'added');
    }
    for (const { name } of changed) if (!fates.has(name)) fates.set(name, 'changed');
  }
  const named = (fate: string): string[] => [...fates.keys()].filter((name) => fates.get(name) === fate);
  return { added: named('added'), changed: named('changed'), removed: named('removed') };
}

/** Undefined for a call that did not run. */
export function gatherEffects(call: Call, sources: EffectSources): Effects | undefined {
  if (call.outcome.status === 'refused') return undefined;
  const report = sources.reports.get(call.id);
  const settledAt = report?.settledAt ?? endOf(call) + SETTLE_TIME;
  // The browser's clock and the page's can differ by a millisecond.
  const until = <Event extends { time: number }>(end: number, events: readonly Event[]): Event[] =>
    events.slice(indexAt(events, call.time - 1), indexAt(events, endOfWatch(call, sources.entries, end)));
  const startOf = (time: number): number => Math.max(0, time - call.time);
  const activity = until(settledAt, sources.activity);
  const entries = until(settledAt + LISTING_LAG, sources.entries);
  const navigations = [
    ...(report?.routes ?? []).map((route) => ({ ...route, target: 'route' as const })),
    ...activity.flatMap((event) =>
      event.type === 'navigation' ? { ...event, target: targetOf(event, call) } : [],
    ),
  ];
  return {
    page: report && pagePartOf(report),
    hasNetwork: call.time >= sources.activitySince,
    requests: activity
      .filter((event) => event.type === 'request')
      .map(({ type: _type, id: _id, time, ...request }) => ({ start: startOf(time), ...request })),
    navigations: navigations
      .map(({ time, target, address }) => ({ start: startOf(time), target, address }))
      .sort((a, b) => a.start - b.start),
    tools: netToolChanges(entries.filter((entry) => entry.type === 'tools')),
  };
}

function pagePartOf({
  callId: _callId,
  routes: _routes,
  settledAt: _settledAt,
  ...page
}: PageReport): Effects['page'] {
  return page;
}
