import type { ToolsWait } from '../core/model/frame.ts';
import type { HookReport } from '../protocol/hook-reports.ts';
import type { FrameCommand, FrameUpdate } from '../protocol/port.ts';
import { highlight } from '../webmcp/forms.ts';
import { identify } from '../webmcp/identity.ts';
import { watchAddress } from './address-watch.ts';
import type { CallTracker } from './calls/call-tracker.ts';
import { createFormReports } from './form-reports.ts';
import type { HookLink } from './hook-link.ts';
import { watchHotUpdates } from './hot-updates.ts';
import type { Journal } from './journal.ts';
import type { Catalog } from './tools/catalog.ts';
import { hasNativeApi } from './tools/native-api.ts';
import { createToolWatch, type Surroundings, type ToolWatch } from './tools/tool-watch.ts';

/** No event tells of a late polyfill, of some polyfills' changes, or of a value that a script puts in a form. */
const POLL_INTERVAL = 400;
/** For a subframe in which only a faulty form could go unnoticed. */
const SLOW_POLL_INTERVAL = 5000;

export interface Inspection {
  tools: ToolWatch;
  /** Takes the hook's backlog and starts to follow the tools. */
  begin(): void;
  /** The whole state, for a panel that has just connected. */
  snapshot(): FrameUpdate[];
  onReport(report: HookReport): void;
  onToolsChanged(): void;
  onCommand(command: FrameCommand): void;
}

interface InspectionParts {
  surroundings: Surroundings;
  hook: HookLink;
  catalog: Catalog;
  journal: Journal;
  calls: CallTracker;
  publish(update: FrameUpdate): void;
}

/** What a document does for its panels, from when the first connects until the signal says that the last has gone. */
export function createInspection(parts: InspectionParts, signal: AbortSignal): Inspection {
  const { surroundings, hook, catalog, journal, calls, publish } = parts;
  const tools = createToolWatch(surroundings, { catalog, hook, onListening: calls.listen }, signal);
  const forms = createFormReports(catalog, publish, signal);
  /** The latest of each kind, for panels that connect later. */
  const facts = new Map<FrameUpdate['type'], FrameUpdate>();

  function tell(fact: FrameUpdate): void {
    facts.set(fact.type, fact);
    publish(fact);
  }

  async function onWait(wait: ToolsWait): Promise<void> {
    const update = { type: 'wait', wait } as const;
    facts.set('wait', update);
    // Whoever waits must have the tools before being told to go on.
    if (!wait.isPending) await tools.refresh();
    if (facts.get('wait') === update) publish(update);
  }

  function poll(): void {
    if (signal.aborted) return;
    // A side panel stays connected to the tabs that it has shown, and most of them have no tools.
    if (!document.hidden || hook.api || catalog.entries.size > 0) {
      hook.sync();
      if (hook.api?.kind === 'polyfill') void tools.refresh();
      forms.publish();
    }
    schedulePoll();
  }

  function schedulePoll(): void {
    const isQuiet = window !== top && hasNativeApi() && !tools.isReading();
    setTimeout(poll, isQuiet ? SLOW_POLL_INTERVAL : POLL_INTERVAL);
  }

  return {
    tools,

    begin() {
      hook.attach();
      hook.sync();
      tools.start();
      watchHotUpdates((hotUpdates) => tell({ type: 'hot-updates', hotUpdates }), signal);
      watchAddress(publish, signal);
      schedulePoll();
    },

    snapshot: () => [
      {
        type: 'connected',
        identity: identify(),
        rejections: journal.rejections(),
        dropped: journal.log.dropped,
      },
      { type: 'tools', updated: [...catalog.entries.values()].map(({ tool }) => tool), removed: [] },
      { type: 'records', records: journal.log.values(), isReplay: true },
      forms.current(),
      ...facts.values(),
      { type: 'status', status: catalog.status },
    ],

    onReport(report) {
      if (report.type === 'api' || report.type === 'toolchange') void tools.refresh();
      else if (report.type === 'wait') void onWait({ since: report.since, isPending: report.isPending });
      else if (report.type === 'legacy-api' && !facts.has(report.type)) tell(report);
    },

    onToolsChanged: forms.publish,

    onCommand(command) {
      if (command.type === 'call') void calls.own.run(command);
      else if (command.type === 'cancel') calls.own.cancel(command.id);
      else if (command.type === 'clear-log') journal.clear();
      else if (command.type === 'refresh') {
        // One read shows the tools of every frame of its origin.
        const force = surroundings.root === window;
        void tools.refresh({ force }).then(() => publish({ type: 'refreshed', id: command.id }));
      } else {
        const form = catalog.entries.get(command.name)?.form;
        if (form) highlight(form);
      }
    },
  };
}
