import { type Call, endOf } from '../model/call.ts';
import type { TimelineEntry } from '../model/timeline.ts';
import type { Tool } from '../model/tool.ts';
import { takeSnapshot } from './drift.ts';
import type { Drift } from './report.ts';
import type { SnapshotTool } from './suite.ts';
import { absoluteOrigin } from './target.ts';

/** How long after a call the tools that appear are taken for its doing. */
const EFFECT_MS = 2000;

const keyOf = ({ origin = '', name }: SnapshotTool): string => `${origin} ${name}`;

function without(tools: readonly SnapshotTool[], others: readonly SnapshotTool[]): SnapshotTool[] {
  const keys = new Set(others.map(keyOf));
  return tools.filter((tool) => !keys.has(keyOf(tool)));
}

/** Adds the tools that a snapshot lacks. Those that it has stay, so that saving a call accepts no drift unseen. */
export function extendSnapshot(
  snapshot: readonly SnapshotTool[],
  added: readonly SnapshotTool[],
): SnapshotTool[] {
  return [...snapshot, ...without(added, snapshot)];
}

/** The tools that a replay of some calls will meet: those called, and those on the page that nothing later brought. */
export function toolsMetBy(
  calls: readonly Call[],
  onPage: readonly Tool[],
  entries: readonly TimelineEntry[],
): Tool[] {
  const end = calls.reduce((latest, call) => Math.max(latest, endOf(call)), 0);
  const saved = new Set(calls.map(({ id }) => id));
  const nextCall = entries.find(({ type, id, time }) => type === 'call' && time >= end && !saved.has(id));
  const cutoff = Math.min(end + EFFECT_MS, nextCall?.time ?? Number.POSITIVE_INFINITY);
  const later = new Set(
    entries.flatMap((entry) => (entry.type === 'tools' && entry.time > cutoff ? entry.added : [])),
  );
  return [...onPage.filter(({ name }) => !later.has(name)), ...calls.flatMap(({ tool }) => tool ?? [])];
}

export interface LastRun {
  seen: readonly Tool[];
  /** The page's tools as the run ended. */
  finalTools: readonly Tool[];
  drift?: readonly Drift[];
}

export interface SnapshotUpdate {
  /** Known to exist. */
  tools: SnapshotTool[];
  /** Not on the page now, and either gone or on another screen. `keep` is the likelier answer. */
  uncertain: { tool: SnapshotTool; keep: boolean }[];
}

/** What a snapshot should hold now, and which tools only the person can decide on. */
export function planSnapshotUpdate(
  snapshot: readonly SnapshotTool[],
  onPage: readonly Tool[],
  run: LastRun | undefined,
  site: string,
): SnapshotUpdate {
  const { seen = [], finalTools = [], drift = [] } = run ?? {};
  const current = new Set(onPage);
  // After a reload, the code may no longer have the tools that the run saw.
  const isRunCurrent = finalTools.length > 0 && finalTools.every((tool) => current.has(tool));
  const tools = takeSnapshot([...(isRunCurrent ? seen : []), ...onPage], site);
  const gone = new Set(
    drift.flatMap(({ absence, origin, tool }) => (absence === 'gone' ? `${origin} ${tool}` : [])),
  );
  const notGone = snapshot.filter(({ origin, name }) => !gone.has(`${absoluteOrigin(origin, site)} ${name}`));
  const addresses = new Set(onPage.map(({ frame }) => frame.url));
  const missingHere = new Set(
    takeSnapshot(
      finalTools.filter(({ frame }) => addresses.has(frame.url)),
      site,
    ).map(keyOf),
  );
  const uncertain = without(extendSnapshot(takeSnapshot(seen, site), notGone), tools);
  return { tools, uncertain: uncertain.map((tool) => ({ tool, keep: !missingHere.has(keyOf(tool)) })) };
}
