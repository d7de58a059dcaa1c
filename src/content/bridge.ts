import type { ToolsWait } from '../core/model/frame.ts';
import type { HookReport } from '../protocol/hook-reports.ts';
import type { BridgeHandle, FrameCommand, FrameUpdate } from '../protocol/port.ts';
import { highlight } from '../webmcp/forms.ts';
import { documentAddress, identify } from '../webmcp/identity.ts';
import { type CatalogChange, createCatalog } from './catalog.ts';
import { createFormCalls } from './form-calls.ts';
import { createFormWatch } from './form-watch.ts';
import { createHookLink } from './hook-link.ts';
import { createJournal } from './journal.ts';
import { createLister } from './listing.ts';
import { hasNativeApi, nativeApi } from './native-api.ts';
import { createCallObserver } from './observed-calls.ts';
import { createOpenCalls } from './open-calls.ts';
import { createOwnCalls } from './own-calls.ts';
import { createPanels } from './panels.ts';
import { createToolHistory } from './tool-history.ts';
import { type Surroundings, type ToolWatch, watchTools } from './tool-watch.ts';

/** No event tells of a late polyfill, of some polyfills' changes, or of a value that a script puts in a form. */
const POLL_INTERVAL = 400;
/** For a subframe in which only a faulty form could go unnoticed. */
const SLOW_POLL_INTERVAL = 5000;

export interface Bridge extends Pick<BridgeHandle, 'formOf' | 'isReading' | 'onToolFound'> {
  accept(port: chrome.runtime.Port): void;
  /** Does nothing unless a panel is connected. */
  refresh(): void;
  /** Undefined unless the list is being read. */
  listedCount(): number | undefined;
  noteForms(forms: ReadonlyMap<string, HTMLFormElement>): void;
}

/** Joins this document's tools, its hook and the panels that connect to it. */
export function startBridge(
  surroundings: Surroundings,
  onCountChanged: () => void,
  lifetime: AbortController,
): Bridge {
  const { signal } = lifetime;
  const hook = createHookLink({ onReport, onReplayed: () => history.flush() }, signal);
  const catalog = createCatalog(createLister(surroundings.root, hook, signal), hook, onCatalogChange);
  const journal = createJournal(() => publish({}));
  const history = createToolHistory(journal);
  const calls = createOpenCalls(journal, catalog);
  const ownCalls = createOwnCalls(calls, catalog);
  const formCalls = createFormCalls(calls, hook);
  const observer = createCallObserver(calls, formCalls, catalog, hook);
  const panels = createPanels({ onConnect, onCommand, onLastGone: endInspection });
  const forms = createFormWatch({ catalog, formCalls, panels }, signal);
  /** Lasts while any panel is connected. */
  let inspection: { tools: ToolWatch; controller: AbortController } | undefined;
  let hasLegacyApi = false;
  let toolsWait: ToolsWait | undefined;

  function publish(update: FrameUpdate): void {
    panels.broadcast({ ...update, records: journal.takeUnsent() });
  }

  async function refresh(options?: { force: boolean }): Promise<void> {
    await inspection?.tools.refresh(options);
  }

  async function onWait(wait: ToolsWait): Promise<void> {
    toolsWait = wait;
    // Whoever waits must have the tools before being told to go on.
    if (!wait.isPending) await refresh();
    if (toolsWait === wait) publish({ toolsWait });
  }

  function onReport(report: HookReport): void {
    if (report.type === 'api' || report.type === 'toolchange') void refresh();
    else if (report.type === 'registered' || report.type === 'unregistered') history.replay(report);
    else if (report.type === 'wait') void onWait({ since: report.since, isPending: report.isPending });
    else if (report.type === 'dropped') journal.log.dropped += report.count;
    else if (report.type === 'legacy-api') {
      hasLegacyApi = true;
      publish({ hasLegacyApi });
    } else if (report.type === 'rejected') {
      const { time, name, serial, error, stack } = report;
      journal.write({ type: 'rejection', id: journal.newId(), time, toolName: name, serial, error, stack });
    } else observer.onReport(report);
  }

  function onCatalogChange(change: CatalogChange): void {
    const { status, updated, replaced, removed } = change;
    for (const { tool } of [...removed, ...replaced])
      if (tool.kind === 'form') formCalls.onToolChanged(tool.name);
    if (change.isFirst) formCalls.endUnless((name, form) => catalog.entries.get(name)?.form === form);
    for (const { form } of updated) if (form) forms.listenAround(form);
    history.onRead(change);
    publish({
      status,
      tools: updated.map(({ tool }) => tool),
      removed: removed.map(({ tool }) => tool.name),
    });
    forms.publish();
    onCountChanged();
  }

  function listenForCalls(): void {
    // Chrome 150 fires these on the window.
    for (const target of [nativeApi(), window]) {
      target?.addEventListener('toolactivated', observer.onActivated, { signal });
      target?.addEventListener('toolcancel', observer.onCancelled, { signal });
    }
  }

  function poll(until: AbortSignal): void {
    const isQuiet = window !== top && hasNativeApi() && catalog.entries.size === 0;
    const onTime = (): void => {
      if (until.aborted) return;
      // A side panel stays connected to the tabs that it has shown, and most of them have no tools.
      if (!document.hidden || hook.api || catalog.entries.size > 0) {
        hook.sync();
        if (hook.api?.kind === 'polyfill') void refresh();
        forms.publish();
      }
      poll(until);
    };
    setTimeout(onTime, isQuiet && surroundings.hookCount().tools === 0 ? SLOW_POLL_INTERVAL : POLL_INTERVAL);
  }

  function beginInspection(): void {
    const controller = new AbortController();
    const until = AbortSignal.any([signal, controller.signal]);
    hook.attach();
    hook.sync();
    // The first panel gets these with the whole log.
    journal.takeUnsent();
    const tools = watchTools(surroundings, { catalog, hook, onListening: listenForCalls }, until);
    inspection = { tools, controller };
    addEventListener('pagehide', onPageHide, { signal: until });
    navigation.addEventListener('currententrychange', () => publish({ url: documentAddress() }), {
      signal: until,
    });
    poll(until);
  }

  function endInspection(): void {
    // After a reload of the extension this script lives on, cut off from it.
    if (!chrome.runtime.id) lifetime.abort();
    inspection?.controller.abort();
    inspection = undefined;
    hook.detach();
    catalog.forget();
    onCountChanged();
  }

  function onPageHide({ isTrusted }: Event): void {
    if (!isTrusted) return;
    ownCalls.refuseUnsent();
    publish({});
    // Ports die silently in the back/forward cache.
    panels.forgetAll();
  }

  function onConnect(): FrameUpdate {
    if (!inspection) beginInspection();
    const { log, rejections } = journal;
    queueMicrotask(() => forms.publish({ evenIfSame: true }));
    return {
      identity: identify(),
      status: catalog.status,
      tools: [...catalog.entries.values()].map(({ tool }) => tool),
      rejections,
      hasLegacyApi,
      toolsWait,
      records: log.values(),
      dropped: log.dropped,
    };
  }

  function onCommand(command: FrameCommand): void {
    if (command.type === 'call') void ownCalls.run(command);
    else if (command.type === 'cancel') ownCalls.cancel(command.id);
    else if (command.type === 'clear-log') journal.clear();
    else if (command.type === 'refresh') {
      // One read shows the tools of every frame of its origin.
      void refresh({ force: surroundings.root === window }).then(() => publish({ refreshed: command.id }));
    } else {
      const form = catalog.entries.get(command.name)?.form;
      if (form) highlight(form);
    }
  }

  return {
    accept: panels.accept,
    refresh: () => void refresh(),
    isReading: () => inspection?.tools.isReading() ?? false,
    onToolFound() {
      if (catalog.entries.size === 0) void refresh({ force: true });
    },
    listedCount: () => (catalog.status.access === 'connecting' ? undefined : catalog.entries.size),
    formOf: (name) => catalog.entries.get(name)?.form,
    noteForms(found) {
      if (inspection) return;
      // The hook must be watching respondWith before the first call.
      if (found.size > 0) hook.watchForms();
      history.noteForms(new Set(found.keys()));
      for (const form of found.values()) forms.listenAround(form);
      if (found.size > 0) listenForCalls();
    },
  };
}
