import { definitionOf, HINT_NAMES, type HintName, type ToolDefinition } from '../model/tool.ts';
import { isSameJson } from '../schema/values.ts';
import { maskDefinition } from '../secrets/secrets.ts';
import type { Driver } from './driver.ts';
import type { Drift, StepReport } from './report.ts';
import { findNarrowings } from './schema-drift.ts';
import { DEFAULT_WAIT_MS, type SnapshotTool } from './suite.ts';
import { absoluteOrigin, relativeOrigin } from './target.ts';

type Change = Omit<Drift, 'tool' | 'origin'>;

/** A definition that was on the page at some moment. */
export interface SeenTool extends ToolDefinition {
  frame: { origin: string };
}

const GONE: Change = {
  breaking: true,
  absence: 'gone',
  message: 'The tool is gone: it never appeared during the run.',
};
const NOT_COMPARED: Change = {
  breaking: false,
  absence: 'not-compared',
  message: 'The run may have failed before reaching this tool.',
};

const keyOf = (origin: string, name: string): string => `${origin} ${name}`;

function hintChange(hint: HintName, before: ToolDefinition, after: ToolDefinition): Change[] {
  const [was, is] = [Boolean(before.annotations?.[hint]), Boolean(after.annotations?.[hint])];
  // An older browser does not report every hint, which says nothing about the page.
  const isUnreported = after.annotations !== undefined && after.annotations[hint] === undefined;
  if (was === is) return [];
  if (isUnreported) return [{ breaking: false, message: `${hint} was set, and is not reported here.` }];
  // Agents leave out debugging tools, so for them gaining that hint is the loss.
  const breaking = hint === 'debugging' ? is : was;
  return [{ breaking, message: `${hint} is ${is ? 'now' : 'no longer'} set.` }];
}

function changesBetween(before: ToolDefinition, after: ToolDefinition): Change[] {
  const narrowings = findNarrowings(before.inputSchema, after.inputSchema);
  const harmless = {
    'The title changed.': (before.title ?? '') !== (after.title ?? ''),
    'The description changed.': before.description !== after.description,
    'The input schema changed, and was not narrowed.':
      narrowings.length === 0 && !isSameJson(before.inputSchema, after.inputSchema),
    'The output schema changed.': !isSameJson(before.outputSchema, after.outputSchema),
  };
  return [
    ...narrowings.map((message) => ({ breaking: true, message })),
    ...HINT_NAMES.flatMap((hint) => hintChange(hint, before, after)),
    ...Object.entries(harmless).flatMap(([message, applies]) =>
      applies ? { breaking: false, message } : [],
    ),
  ];
}

const countBreaking = (changes: Change[]): number => changes.filter(({ breaking }) => breaking).length;

function unseenTools(
  snapshot: readonly SnapshotTool[],
  seen: readonly SeenTool[],
  site: string,
): SnapshotTool[] {
  const keys = new Set(seen.map(({ frame, name }) => keyOf(frame.origin, name)));
  return snapshot.filter(({ origin, name }) => !keys.has(keyOf(absoluteOrigin(origin, site), name)));
}

/** A step that is only over budget has done its work on the page. */
const hasBrokenOff = ({ failures }: StepReport): boolean => failures.some(({ kind }) => kind !== 'budget');

/**
 * Compares a snapshot with every definition seen during a run, since tools come and go with the screen.
 * Once a step has failed, later screens may be missing, so only the tool that it waited for in vain counts as gone.
 */
export function findDrift(
  snapshot: readonly SnapshotTool[],
  seen: readonly SeenTool[],
  site: string,
  steps: readonly StepReport[] = [],
): Drift[] {
  const failed = steps.find(hasBrokenOff);
  const isGone = (origin: string, name: string): boolean =>
    !failed || (failed.toolMissing === true && failed.origin === origin && failed.tool === name);
  const versions = new Map<string, SeenTool[]>();
  for (const tool of seen) {
    const key = keyOf(tool.frame.origin, tool.name);
    const earlier = versions.get(key);
    if (earlier) earlier.push(tool);
    else versions.set(key, [tool]);
  }
  const added = new Map(versions);
  const drift = snapshot.flatMap((before) => {
    const origin = absoluteOrigin(before.origin, site);
    added.delete(keyOf(origin, before.name));
    const [closest = [isGone(origin, before.name) ? GONE : NOT_COMPARED]] = (
      versions.get(keyOf(origin, before.name)) ?? []
    )
      .map((after) => changesBetween(maskDefinition(before), maskDefinition(definitionOf(after))))
      .sort((a, b) => countBreaking(a) - countBreaking(b) || a.length - b.length);
    return closest.map((change) => ({ tool: before.name, origin, ...change }));
  });
  for (const [tool] of added.values()) {
    if (tool)
      drift.push({
        tool: tool.name,
        origin: tool.frame.origin,
        breaking: false,
        message: 'The tool is new.',
      });
  }
  return drift.sort((a, b) => Number(b.breaking) - Number(a.breaking));
}

/** After a run's steps: gives late tools their time, then compares. `seen` grows as the driver watches the tools. */
export async function compareSnapshot(
  snapshot: readonly SnapshotTool[],
  steps: readonly StepReport[],
  driver: Pick<Driver, 'site' | 'watchTools' | 'awaitAnnouncedTools'>,
  seen: () => readonly SeenTool[],
  signal: AbortSignal,
): Promise<Drift[]> {
  await driver.awaitAnnouncedTools(signal);
  const isSettled = (): boolean =>
    steps.some(hasBrokenOff) || unseenTools(snapshot, seen(), driver.site).length === 0;
  await driver.watchTools(
    () => isSettled() || undefined,
    AbortSignal.any([signal, AbortSignal.timeout(DEFAULT_WAIT_MS)]),
  );
  return findDrift(snapshot, seen(), driver.site, steps);
}

/** One definition for each name and origin: the last. It is stored, so its secrets are masked. */
export function takeSnapshot(tools: readonly SeenTool[], site: string): SnapshotTool[] {
  const latest = new Map(tools.map((tool) => [keyOf(tool.frame.origin, tool.name), tool]));
  return [...latest.values()].map((tool) => ({
    ...maskDefinition(definitionOf(tool)),
    origin: relativeOrigin(tool.frame.origin, site),
  }));
}
