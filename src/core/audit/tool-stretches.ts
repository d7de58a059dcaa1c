import type { Redefinition, ToolChange } from '../model/timeline.ts';
import type { PageState } from './rule.ts';

/** A hot update explains the changes that come this soon after it. */
const HOT_UPDATE_MS = 10_000;

/** What happened to a tool while its page stayed on one route and its code stayed the same. */
export interface Stretch {
  route?: string;
  registrations: number;
  removals: number;
  redefinitions: Redefinition[];
}

/** Each tool's history since its last hot reload, by the tool's id. Each route is a stretch of its own. */
export function stretchesByTool({ entries, frames }: PageState): Map<string, Stretch[]> {
  const hotUpdates = new Map(frames.map((frame) => [frame.documentId, frame.hotUpdates ?? []]));
  const stretches = new Map<string, Stretch[]>();
  const lastChanged = new Map<string, number>();

  function stretchAt({ frame: { documentId }, time, route }: ToolChange, name: string): Stretch {
    const id = `${documentId} ${name}`;
    const since = Math.max(lastChanged.get(id) ?? 0, time - HOT_UPDATE_MS);
    const isReloaded = hotUpdates
      .get(documentId)
      ?.some((update) => update.time > since && update.time <= time);
    const own = (!isReloaded && stretches.get(id)) || [];
    const last = own.at(-1);
    const current =
      last && last.route === route ? last : { route, registrations: 0, removals: 0, redefinitions: [] };
    if (current !== last) own.push(current);
    stretches.set(id, own);
    lastChanged.set(id, time);
    return current;
  }

  for (const entry of entries) {
    if (entry.type !== 'tools') continue;
    for (const name of entry.removed) stretchAt(entry, name).removals++;
    for (const name of entry.added) stretchAt(entry, name).registrations++;
    for (const change of entry.changed) {
      // With no history at all, as after Clear, nothing explains the change.
      const isFirstSeen =
        !stretches.has(`${entry.frame.documentId} ${change.name}`) &&
        !hotUpdates.get(entry.frame.documentId)?.length;
      const stretch = stretchAt(entry, change.name);
      if (stretch.registrations++ > 0 || isFirstSeen) stretch.redefinitions.push(change);
    }
  }
  return stretches;
}
