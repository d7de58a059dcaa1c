import { isOwnCall } from '../core/model/call.ts';
import type { HookReport } from '../protocol/hook-reports.ts';
import type { BridgeHandle, FrameUpdate } from '../protocol/port.ts';
import { currentRoute } from '../webmcp/identity.ts';
import { watchLeaving } from '../webmcp/leaving.ts';
import { createCallTracker } from './calls/call-tracker.ts';
import { NO_HOOK } from './hook-count.ts';
import { createHookLink } from './hook-link.ts';
import { createInspection, type Inspection } from './inspection.ts';
import { createJournal } from './journal.ts';
import { createPanels } from './panels.ts';
import { type CatalogChange, createCatalog } from './tools/catalog.ts';
import { createLister } from './tools/listing.ts';
import { createReadGuard } from './tools/read-guard.ts';
import { createToolHistory } from './tools/tool-history.ts';
import type { Surroundings } from './tools/tool-watch.ts';

export interface Bridge extends Pick<BridgeHandle, 'formOf' | 'isReading' | 'onToolFound'> {
  accept(port: chrome.runtime.Port): void;
  /** Does nothing unless a panel is connected. */
  refresh(): void;
  /** Undefined unless the list is being read. */
  listedCount(): number | undefined;
  noteForms(forms: ReadonlyMap<string, HTMLFormElement>): void;
}

/** Wires up what lasts as long as the document, and starts an inspection whenever it has a panel. */
export function startBridge(
  surroundings: Surroundings,
  onCountChanged: () => void,
  lifetime: AbortController,
): Bridge {
  const { signal } = lifetime;
  const leaving = watchLeaving(signal);
  const hook = createHookLink({ onReport, onReplayed: () => history.flush() }, signal);
  const catalog = createCatalog(
    createLister(
      hook,
      createReadGuard(surroundings.root, leaving),
      () => surroundings.hookCount() !== NO_HOOK,
    ),
    hook,
    onToolsChanged,
  );
  const journal = createJournal(
    () => publish(),
    (call) => isOwnCall(call) || history.noteCall(call.toolName, call.time),
  );
  const history = createToolHistory(journal, currentRoute);
  const calls = createCallTracker({ journal, catalog, hook, leaving }, signal);
  const panels = createPanels({
    onConnect,
    onCommand: (command) => inspection?.onCommand(command),
    onLastGone,
  });
  let inspection: (Inspection & { end(): void }) | undefined;

  /** Whatever has been logged goes along, so that a change and its entry arrive together. */
  function publish(...updates: FrameUpdate[]): void {
    const records = journal.takeUnsent();
    panels.broadcast(records.length > 0 ? [...updates, { type: 'records', records }] : updates);
  }

  function onReport(report: HookReport): void {
    if (report.type === 'registered' || report.type === 'unregistered') history.replay(report);
    else if (report.type === 'dropped') journal.log.dropped += report.count;
    else if (report.type === 'rejected') {
      const { time, name, serial, error, stack } = report;
      journal.write({ type: 'rejection', id: journal.newId(), time, toolName: name, serial, error, stack });
    } else if (report.type === 'withdrawn') {
      const rejection = journal.rejections().find(({ serial }) => serial === report.serial);
      if (rejection) journal.write({ ...rejection, isWithdrawn: true });
    }
    calls.onReport(report);
    inspection?.onReport(report);
  }

  function onToolsChanged(change: CatalogChange): void {
    calls.onToolsChanged(change);
    history.onRead(change);
    const updated = change.updated.map(({ tool }) => tool);
    const removed = change.removed.map(({ tool }) => tool.name);
    publish({ type: 'tools', updated, removed }, { type: 'status', status: change.status });
    inspection?.onToolsChanged();
    onCountChanged();
  }

  function onConnect(): FrameUpdate[] {
    if (!inspection) {
      const controller = new AbortController();
      const until = AbortSignal.any([signal, controller.signal]);
      const parts = { surroundings, hook, catalog, journal, calls, publish };
      inspection = { ...createInspection(parts, until), end: () => controller.abort() };
      inspection.begin();
      addEventListener('pagehide', onPageHide, { signal: until });
    }
    // The new panel gets these with the whole log.
    publish();
    return inspection.snapshot();
  }

  function onPageHide({ isTrusted }: Event): void {
    if (!isTrusted) return;
    calls.own.refuseUnsent();
    publish();
    // Ports die silently in the back/forward cache.
    panels.forgetAll();
  }

  function onLastGone(): void {
    // After a reload of the extension this script lives on, cut off from it.
    if (!chrome.runtime.id) lifetime.abort();
    inspection?.end();
    inspection = undefined;
    hook.detach();
    catalog.forget();
    onCountChanged();
  }

  return {
    accept: panels.accept,
    refresh: () => void inspection?.tools.refresh(),
    isReading: () => inspection?.tools.isReading() ?? false,
    onToolFound() {
      if (catalog.entries.size === 0) void inspection?.tools.refresh({ force: true });
    },
    listedCount: () => (catalog.status.access === 'connecting' ? undefined : catalog.entries.size),
    formOf: (name) => catalog.entries.get(name)?.form,
    noteForms(found) {
      if (inspection) return;
      history.noteForms(new Set(found.keys()));
      // The hook must be watching respondWith before the first call.
      hook.watchForms();
      calls.listen();
      found.forEach(calls.listenAround);
    },
  };
}
