import type { Redefinition } from '../../core/model/timeline.ts';
import { type Annotations, HINT_NAMES } from '../../core/model/tool.ts';
import { now } from '../../core/util/clock.ts';
import { setRecent } from '../../core/util/recent.ts';
import type { HookReportOf } from '../../protocol/hook-reports.ts';
import type { ListedTool } from '../../webmcp/read-tool.ts';
import type { Journal } from '../journal.ts';
import { type CatalogChange, type CatalogEntry, isSameListing } from './catalog.ts';

/** Removed tools are remembered, because a redefinition is often a removal and a later registration. */
const REMEMBERED_REMOVALS = 500;

/** The least time, in milliseconds, that still puts one entry before another. */
const MOMENT = 0.001;

interface Known {
  /** Missing for a form, and where the hook did not see the registration. */
  serial?: number;
  /** Missing until a read, or the hook, supplies it. */
  definition?: ListedTool;
}

/** By name; undefined is a removal. */
type Changes = Map<string, Known | undefined>;

export interface ToolHistory {
  onRead(change: CatalogChange): void;
  /** Takes what the hook saw while nobody read the list. `flush` must follow the last. */
  replay(report: HookReportOf<'registered' | 'unregistered'>): void;
  flush(): void;
  /** Takes the start of a call, which may have reached its tool before any read has shown it. */
  noteCall(name: string, time: number): void;
  /** Takes the names of the form tools that the DOM shows while nobody reads the list. */
  noteForms(names: ReadonlySet<string>): void;
}

/** The browser and the hook spell a definition differently, so both are reduced to the hints that are set. */
function comparable(tool: ListedTool, declared?: Record<string, unknown>): ListedTool {
  const { name, title, description, inputSchema, outputSchema, tooLarge } = tool;
  const hints = HINT_NAMES.filter((hint) => tool.annotations?.[hint] || declared?.[hint]);
  const annotations: Annotations | undefined =
    hints.length > 0 ? Object.fromEntries(hints.map((hint) => [hint, true])) : undefined;
  return { name, title, description, inputSchema, outputSchema, annotations, tooLarge };
}

const knownOf = ({ tool, declaration }: CatalogEntry): Known => ({
  serial: declaration?.serial,
  definition: comparable(tool, declaration?.annotations),
});

function isSameRegistration(a: Known, b: Known): boolean {
  if (a.serial !== undefined || b.serial !== undefined) return a.serial === b.serial;
  return !a.definition || !b.definition || isSameListing(a.definition, b.definition);
}

/** Writes the document's tool changes to its log, and tells new tools from redefined ones. */
export function createToolHistory(
  journal: Pick<Journal, 'write' | 'newId'>,
  currentRoute: () => string,
): ToolHistory {
  const present = new Map<string, Known>();
  const gone = new Map<string, Known>();
  /** When each tool that is not known yet was first called. */
  const earlyCalls = new Map<string, number>();
  let batch: { time: number; route: string; changes: Changes } | undefined;

  function write(changes: Changes, seenAt = now(), route = currentRoute()): void {
    let time = seenAt;
    const added: string[] = [];
    const renewed: string[] = [];
    const removed: string[] = [];
    const changed: Redefinition[] = [];
    for (const [name, known] of changes) {
      const standing = present.get(name);
      if (known) {
        const [before, after] = [(standing ?? gone.get(name))?.definition, known.definition];
        if (before && after && !isSameListing(before, after))
          changed.push({ name, before: JSON.stringify(before), after: JSON.stringify(after) });
        else {
          added.push(name);
          if (standing) renewed.push(name);
        }
        time = Math.min(time, (earlyCalls.get(name) ?? Number.POSITIVE_INFINITY) - MOMENT);
        earlyCalls.delete(name);
        present.set(name, known);
        gone.delete(name);
      } else if (standing) {
        removed.push(name);
        present.delete(name);
        setRecent(gone, name, standing, REMEMBERED_REMOVALS);
      }
    }
    if (added.length + removed.length + changed.length > 0)
      journal.write({
        type: 'tools',
        id: journal.newId(),
        time,
        route,
        added: added.sort(),
        renewed,
        removed,
        changed,
      });
  }

  /** A first read lists everything, and only what is news becomes an entry. */
  function withoutKnown(listed: Changes): Changes {
    const news = new Map(listed);
    for (const [name, known] of present) {
      const current = listed.get(name);
      if (!current) news.set(name, undefined);
      else if (isSameRegistration(known, current) && news.delete(name)) present.set(name, current);
    }
    return news;
  }

  function flush(): void {
    if (batch) write(batch.changes, batch.time, batch.route);
    batch = undefined;
  }

  return {
    flush,
    noteCall(name, time) {
      if (!present.has(name) && !earlyCalls.has(name)) setRecent(earlyCalls, name, time, REMEMBERED_REMOVALS);
    },
    onRead({ isFirst, updated, removed }) {
      const changes: Changes = new Map(updated.map((entry) => [entry.tool.name, knownOf(entry)]));
      for (const { tool } of removed) changes.set(tool.name, undefined);
      write(isFirst ? withoutKnown(changes) : changes);
    },
    replay(report) {
      if (report.time !== batch?.time) flush();
      batch ??= { time: report.time, route: report.route, changes: new Map() };
      const known =
        report.type === 'registered'
          ? { serial: report.serial, definition: report.tool && comparable(report.tool) }
          : undefined;
      batch.changes.set(report.name, known);
    },
    noteForms(names) {
      const changes: Changes = new Map();
      for (const name of names) if (!present.has(name)) changes.set(name, {});
      for (const [name, { serial, definition }] of present)
        if (serial === undefined && !definition && !names.has(name)) changes.set(name, undefined);
      write(changes);
    },
  };
}
