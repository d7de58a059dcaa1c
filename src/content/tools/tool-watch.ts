import type { HookCount } from '../../protocol/hook-channel.ts';
import { hasToolForms } from '../../webmcp/forms.ts';
import type { HookLink } from '../hook-link.ts';
import { siblings } from '../same-origin.ts';
import type { Catalog } from './catalog.ts';
import { hasNativeApi, isApiAllowed, nativeApi } from './native-api.ts';

/** What the document has learnt while it only listened. */
export interface Surroundings {
  root: Window;
  hookCount(): HookCount;
  /** The browser has shown that this document, or as a root any of its origin, may have a tool. */
  hasHeardOfTools(): boolean;
}

export interface ToolWatch {
  start(): void;
  /** There are tools here, as far as is known, so every change leads to a read. */
  isReading(): boolean;
  /** Brings the catalog up to date. The list is read only if there is a sign of a tool, or with `force`. */
  refresh(options?: { force: boolean }): Promise<void>;
}

interface WatchParts {
  catalog: Catalog;
  hook: HookLink;
  /** The document is about to touch the browser's API. */
  onListening(): void;
}

/** Decides when an inspected document reads the list. One that has nothing of its own to report never does. */
export function createToolWatch(
  { root, hookCount, hasHeardOfTools }: Surroundings,
  { catalog, hook, onListening }: WatchParts,
  signal: AbortSignal,
): ToolWatch {
  const isRoot = root === window;
  let isListening = false;

  function isReading(): boolean {
    const isRelayed = hook.api !== undefined && (hook.api.kind !== 'native' || !hasNativeApi());
    return catalog.entries.size > 0 || isRelayed || hookCount().tools > 0;
  }

  function listen(): void {
    if (isListening || !isApiAllowed()) return;
    isListening = true;
    nativeApi()?.addEventListener('toolchange', onToolChange, { signal });
    onListening();
  }

  function refresh({ force } = { force: false }): Promise<void> {
    if (!force && !isReading()) return catalog.assumeNone();
    listen();
    return catalog.refresh();
  }

  function onToolChange(): void {
    // The tool may be a form, or come from another extension's world. Any read shows whose it is.
    if (isReading() || (isRoot && !siblings().some((sibling) => sibling.isReading()))) void catalog.refresh();
  }

  const mayHaveUnseenTools = (): boolean =>
    hasHeardOfTools() ||
    (isRoot && hookCount().isPartial) ||
    // Only the browser can say whether it minds.
    !originAgentCluster ||
    hasToolForms();

  return {
    isReading,
    refresh,
    start() {
      if (isRoot) listen();
      void refresh({ force: !isReading() && isApiAllowed() && mayHaveUnseenTools() });
    },
  };
}
