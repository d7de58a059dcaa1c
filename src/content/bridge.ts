import { now } from '../core/clock.ts';
import type { HookReport } from '../protocol/hook-reports.ts';
import type { BridgeHandle, FrameCommand, FrameUpdate } from '../protocol/port.ts';
import { createAdapter } from '../webmcp/adapter.ts';
import type { ModelContextApi } from '../webmcp/api.ts';
import { createAnnouncer } from './announcer.ts';
import { type CatalogChange, createCatalog } from './catalog.ts';
import { watchDeparture } from './departure.ts';
import { createFormCalls } from './form-calls.ts';
import { createFormWatch } from './form-watch.ts';
import { highlight } from './forms.ts';
import { createHookLink } from './hook-link.ts';
import { documentAddress, identify } from './identity.ts';
import { createJournal } from './journal.ts';
import { createCallObserver } from './observed-calls.ts';
import { createOpenCalls } from './open-calls.ts';
import { createOwnCalls } from './own-calls.ts';
import { createPanels } from './panels.ts';
import { createToolHistory } from './tool-history.ts';

/** No event tells of a late polyfill, of some polyfills' changes, or of a value that a script puts in a form. */
const POLL_INTERVAL = 400;

export interface Bridge extends Pick<BridgeHandle, 'toolCount' | 'formOf'> {
  accept(port: chrome.runtime.Port): void;
}

/** Joins this document's tools, its hook and the panels that connect to it. */
export function startBridge(api: ModelContextApi | undefined, lifetime: AbortController): Bridge {
  const { signal } = lifetime;
  const hook = createHookLink(onReport, signal);
  const departure = watchDeparture(signal);
  const catalog = createCatalog(api && createAdapter(api, true), hook, departure, onCatalogChange);
  const journal = createJournal(() => publish({}));
  const calls = createOpenCalls(journal, catalog, hook);
  const ownCalls = createOwnCalls(calls, catalog);
  const formCalls = createFormCalls(calls, catalog);
  const observer = createCallObserver(calls, formCalls, catalog);
  const panels = createPanels({ onConnect, onCommand });
  const forms = createFormWatch({ catalog, formCalls, panels }, signal);
  const announcer = createAnnouncer();
  const compareWithHistory = createToolHistory();
  let hasLegacyApi = false;
  let poller: ReturnType<typeof setInterval> | undefined;

  function publish(update: FrameUpdate): void {
    panels.broadcast({ ...update, records: journal.takeUnsent() });
  }

  function refresh(): void {
    void catalog.refresh();
  }

  function onReport(report: HookReport): void {
    if (report.type === 'api' || report.type === 'toolchange') refresh();
    else if (report.type === 'legacy-api') {
      hasLegacyApi = true;
      publish({ hasLegacyApi });
    } else if (report.type === 'rejected') {
      const { time, name, serial, error, stack } = report;
      journal.write({ type: 'rejection', id: journal.newId(), time, toolName: name, serial, error, stack });
    } else {
      if (report.type === 'started' && !catalog.entries.has(report.name)) hook.send({ type: 'sync' });
      observer.onReport(report);
    }
  }

  function onCatalogChange(change: CatalogChange): void {
    // After a reload of the extension this script lives on, cut off from it.
    if (!chrome.runtime.id) lifetime.abort();
    const { status, updated, replaced, removed } = change;
    for (const { tool } of [...removed, ...replaced])
      if (tool.kind === 'form') formCalls.onToolChanged(tool.name);
    for (const { form } of updated) if (form) forms.listenAround(form);
    if (updated.length > 0 || removed.length > 0) {
      journal.write({ type: 'tools', id: journal.newId(), time: now(), ...compareWithHistory(change) });
    }
    publish({
      status,
      tools: updated.map(({ tool }) => tool),
      removed: removed.map(({ tool }) => tool.name),
    });
    forms.publish();
    announcer.countChanged(catalog.entries.size);
  }

  function poll(): void {
    if (panels.count === 0) {
      clearInterval(poller);
      poller = undefined;
      return;
    }
    // A side panel stays connected to the tabs that it has shown, and most of them have no tools.
    if (!document.hidden || hook.api || catalog.entries.size > 0) {
      hook.send({ type: 'sync' });
      if (hook.api?.kind === 'polyfill') refresh();
      forms.publish();
    }
  }

  function onConnect(send: (update: FrameUpdate) => void): void {
    const tools = [...catalog.entries.values()].map(({ tool }) => tool);
    const { log, rejections } = journal;
    send({
      identity: identify(),
      status: catalog.status,
      tools,
      rejections,
      hasLegacyApi,
      records: log.values(),
      dropped: log.dropped,
    });
    forms.publish({ evenIfSame: true });
    poller ??= setInterval(poll, POLL_INTERVAL);
    hook.send({ type: 'sync' });
    refresh();
  }

  function onCommand(command: FrameCommand): void {
    if (command.type === 'call') void ownCalls.run(command);
    else if (command.type === 'cancel') ownCalls.cancel(command.id);
    else if (command.type === 'navigation-ended') departure.calledOff();
    else if (command.type === 'clear-log') journal.clear();
    else if (command.type === 'refresh')
      void catalog.refresh().then(() => publish({ refreshed: command.id }));
    else {
      const form = catalog.entries.get(command.name)?.form;
      if (form) highlight(form);
    }
  }

  let isShown = true;
  function onPageTransition(event: PageTransitionEvent): void {
    if (!event.isTrusted || isShown === (event.type === 'pageshow')) return;
    isShown = !isShown;
    if (!isShown) ownCalls.refuseUnsent();
    publish({});
    // Ports die silently in the back/forward cache.
    if (!isShown) panels.forgetAll();
    announcer.repeat();
  }

  api?.addEventListener('toolchange', refresh, { signal });
  // Chrome 150 fires these on the window.
  for (const target of api ? [api, window] : []) {
    target.addEventListener('toolactivated', observer.onActivated, { signal });
    target.addEventListener('toolcancel', observer.onCancelled, { signal });
  }
  addEventListener('pagehide', onPageTransition, { signal });
  addEventListener('pageshow', onPageTransition, { signal });
  navigation.addEventListener('currententrychange', () => publish({ url: documentAddress() }), { signal });
  hook.send({ type: 'attach' });
  refresh();

  return {
    accept: panels.accept,
    toolCount: () => (isShown ? catalog.entries.size : 0),
    formOf: (name) => catalog.entries.get(name)?.form,
  };
}
