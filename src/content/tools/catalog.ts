import type { FrameStatus } from '../../core/model/frame.ts';
import { HINT_NAMES, type Reporter } from '../../core/model/tool.ts';
import { coalesce } from '../../core/util/coalesce.ts';
import type { DeclarationReport } from '../../protocol/hook-reports.ts';
import type { WireTool } from '../../protocol/port.ts';
import type { ToolSource } from '../../webmcp/adapter.ts';
import {
  attributeOf,
  createFormFinder,
  type FormFinder,
  passwordFieldsOf,
  shapeOf,
} from '../../webmcp/forms.ts';
import { isHintUnknown, type ListedTool } from '../../webmcp/read-tool.ts';
import type { HookLink } from '../hook-link.ts';
import type { Lister, Listing } from './listing.ts';

export interface CatalogEntry {
  tool: WireTool;
  listed: ListedTool;
  /** With `form`, what tells this registration from another of the same definition. */
  declaration?: DeclarationReport;
  form?: HTMLFormElement;
  /** What the form's definition was made from. */
  formShape?: string;
}

export interface CatalogChange {
  status: FrameStatus;
  /** Nothing was known before, so `updated` is the whole list. */
  isFirst: boolean;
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
  /** Takes the document to have no tools, unless a read is due or has been made. */
  assumeNone(): Promise<void>;
  /** Whether the tool is certain to be the registration that was read. Takes no time that grows with the list. */
  isCurrent(name: string): boolean;
  /** Nobody is looking, so what was read would go stale. */
  forget(): void;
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
  lister: Lister,
  hook: HookLink,
  onChange: (change: CatalogChange) => void,
): Catalog {
  let entries = new Map<string, CatalogEntry>();
  let status: FrameStatus = { access: 'connecting' };
  let source: ToolSource | undefined;
  let revision = 0;
  /** The declarations up to this one were made before the last read was sent, so that read shows them. */
  let serialRead = 0;
  let isReadDue = false;
  let hasRead = false;
  let forgettings = 0;

  function entryFor(listed: ListedTool, reporter: Reporter, findForm: FormFinder): CatalogEntry {
    const known = entries.get(listed.name);
    const declared = hook.declarationOf(listed.name);
    const isSame = known?.tool.reporter === reporter && isSameListing(known.listed, listed);
    const isSameScript = isSame && !known.form && known.declaration?.serial === declared?.serial;
    if (isSameScript) return known;

    const form = findForm(listed, {
      known: known?.form,
      isDeclared: Boolean(declared && !declared.isRemoved),
    });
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
        knownSince: declaration.knownSince,
        annotations: declaration.annotations,
        exposedTo: declaration.exposedTo,
        stack: declaration.stack,
      },
      hintUnknown: !form && isHintUnknown(listed, declaration, viaPolyfill),
    };
    return { tool, listed, declaration, form, formShape: form && shapeOf(form) };
  }

  async function update(): Promise<void> {
    if (!isReadDue) return hasRead ? undefined : apply(lister.assumeNone());
    [isReadDue, hasRead] = [false, true];
    const before = forgettings;
    let serial = 0;
    // The hook reports while the browser works, which leaves the second sync only what came meanwhile.
    const listing = await lister.read(() => {
      hook.sync();
      serial = hook.lastSerial;
    });
    if (forgettings !== before) return;
    if (listing.tools.length > 0) hook.sync();
    serialRead = serial;
    apply(listing);
  }

  function apply(listing: Listing): void {
    const findForm = createFormFinder();
    const previous = entries;
    entries = new Map(
      listing.tools.map((listed) => [listed.name, entryFor(listed, listing.reporter, findForm)]),
    );
    const updated = [...entries.values()].filter((entry) => previous.get(entry.tool.name) !== entry);
    const replaced = updated.flatMap(({ tool }) => previous.get(tool.name) ?? []);
    const removed = [...previous.values()].filter((entry) => !entries.has(entry.tool.name));
    const isFirst = status.access === 'connecting';
    const isNewStatus = listing.status.access !== status.access;
    ({ status, source } = listing);
    if (isNewStatus || updated.length > 0 || removed.length > 0)
      onChange({ status, isFirst, updated, replaced, removed });
  }

  const requestUpdate = coalesce(update);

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
    refresh() {
      isReadDue = true;
      return requestUpdate();
    },
    assumeNone: requestUpdate,
    isCurrent(name) {
      const entry = entries.get(name);
      // A polyfill can have ways to replace a tool that the hook does not know.
      if (!entry || entry.tool.reporter === 'polyfill') return false;
      if (entry.form) return shapeOf(entry.form) === entry.formShape;
      hook.sync();
      const { serial = Number.NaN, isRemoved } = hook.declarationOf(name) ?? {};
      return !isRemoved && serial === entry.declaration?.serial && serial <= serialRead;
    },
    forget() {
      forgettings++;
      [isReadDue, hasRead] = [false, false];
      entries = new Map();
      status = { access: 'connecting' };
    },
  };
}
