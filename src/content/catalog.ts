import { coalesce } from '../core/coalesce.ts';
import type { FrameStatus } from '../core/frame.ts';
import { HINT_NAMES, type Reporter } from '../core/tool.ts';
import type { DeclarationReport } from '../protocol/hook-reports.ts';
import type { WireTool } from '../protocol/port.ts';
import type { ToolSource } from '../webmcp/adapter.ts';
import { isHintUnknown, type ListedTool } from '../webmcp/read-tool.ts';
import type { Departure } from './departure.ts';
import { attributeOf, createFormFinder, type FormFinder, passwordFieldsOf } from './forms.ts';
import type { HookLink } from './hook-link.ts';
import { readListing } from './listing.ts';

export interface CatalogEntry {
  tool: WireTool;
  listed: ListedTool;
  /** With `form`, what tells this registration from another of the same definition. */
  declaration?: DeclarationReport;
  form?: HTMLFormElement;
}

export interface CatalogChange {
  status: FrameStatus;
  updated: CatalogEntry[];
  /** What stood before those of `updated` that are not new. */
  replaced: CatalogEntry[];
  removed: CatalogEntry[];
}

export interface Catalog {
  readonly entries: ReadonlyMap<string, CatalogEntry>;
  readonly status: FrameStatus;
  readonly source: ToolSource | undefined;
  /** Resolves after a read that began after this call. */
  refresh(): Promise<void>;
}

const LISTED_TEXTS = ['description', 'title', 'inputSchema', 'outputSchema', 'tooLarge'] as const;

export function isSameListing(a: ListedTool, b: ListedTool): boolean {
  return (
    LISTED_TEXTS.every((key) => a[key] === b[key]) &&
    HINT_NAMES.every((hint) => a.annotations?.[hint] === b.annotations?.[hint])
  );
}

/** This document's tools as last read, and what each read changed. */
export function createCatalog(
  native: ToolSource | undefined,
  hook: HookLink,
  departure: Departure,
  onChange: (change: CatalogChange) => void,
): Catalog {
  let entries = new Map<string, CatalogEntry>();
  let status: FrameStatus = { access: 'connecting' };
  let source: ToolSource | undefined;
  let revision = 0;

  function entryFor(listed: ListedTool, reporter: Reporter, findForm: FormFinder): CatalogEntry {
    const known = entries.get(listed.name);
    const declared = hook.declarationOf(listed.name);
    const isSame = known?.tool.reporter === reporter && isSameListing(known.listed, listed);
    const isSameScript = isSame && !known.form && known.declaration?.serial === declared?.serial;
    if (isSameScript) return known;

    const form = findForm(listed, { known: known?.form, isDeclared: declared !== undefined });
    const autoSubmit = form && attributeOf(form, 'toolautosubmit') !== null;
    if (isSame && form && form === known.form && autoSubmit === known.tool.autoSubmit) return known;

    const declaration = form ? undefined : declared;
    const viaPolyfill = hook.api !== undefined && hook.api.kind !== 'native';
    const tool: WireTool = {
      ...listed,
      outputSchema: listed.outputSchema ?? declaration?.outputSchema,
      revision: ++revision,
      kind: form ? 'form' : 'script',
      autoSubmit,
      passwordFields: form && passwordFieldsOf(form),
      reporter,
      declaration: declaration && {
        serial: declaration.serial,
        annotations: declaration.annotations,
        exposedTo: declaration.exposedTo,
        stack: declaration.stack,
      },
      hintUnknown: !form && isHintUnknown(listed, declaration, viaPolyfill),
    };
    return { tool, listed, declaration, form };
  }

  async function read(): Promise<void> {
    while (departure.pending) await departure.pending;
    // The hook reports while the browser works, which leaves the second sync only what came meanwhile.
    queueMicrotask(() => hook.send({ type: 'sync' }));
    const listing = await readListing(native, hook);
    if (listing.tools.length > 0) hook.send({ type: 'sync' });

    const findForm = createFormFinder();
    const previous = entries;
    entries = new Map(
      listing.tools.map((listed) => [listed.name, entryFor(listed, listing.reporter, findForm)]),
    );
    const updated = [...entries.values()].filter((entry) => previous.get(entry.tool.name) !== entry);
    const replaced = updated.flatMap(({ tool }) => previous.get(tool.name) ?? []);
    const removed = [...previous.values()].filter((entry) => !entries.has(entry.tool.name));
    const isNewStatus = listing.status.access !== status.access;
    ({ status, source } = listing);
    if (isNewStatus || updated.length > 0 || removed.length > 0)
      onChange({ status, updated, replaced, removed });
  }

  return {
    get entries() {
      return entries;
    },
    get status() {
      return status;
    },
    get source() {
      return source;
    },
    refresh: coalesce(read),
  };
}
