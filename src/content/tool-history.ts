import { setRecent } from '../core/recent.ts';
import type { Redefinition, ToolChangeRecord } from '../core/timeline.ts';
import type { ListedTool } from '../webmcp/read-tool.ts';
import { type CatalogChange, isSameListing } from './catalog.ts';

/** Removed tools are remembered, because a redefinition is often a removal and a later registration. */
const REMEMBERED_REMOVALS = 500;

type Difference = Pick<ToolChangeRecord, 'added' | 'removed' | 'changed'>;

/** Tells new tools from redefined ones. */
export function createToolHistory(): (change: CatalogChange) => Difference {
  const present = new Map<string, ListedTool>();
  const gone = new Map<string, ListedTool>();

  return ({ updated, removed }) => {
    const added: string[] = [];
    const changed: Redefinition[] = [];
    for (const { listed } of updated) {
      const { name } = listed;
      const before = present.get(name) ?? gone.get(name);
      if (before && !isSameListing(before, listed)) {
        changed.push({ name, before: JSON.stringify(before), after: JSON.stringify(listed) });
      } else {
        added.push(name);
      }
      present.set(name, listed);
      gone.delete(name);
    }
    for (const { listed } of removed) {
      present.delete(listed.name);
      setRecent(gone, listed.name, listed, REMEMBERED_REMOVALS);
    }
    return { added, changed, removed: removed.map(({ listed }) => listed.name) };
  };
}
