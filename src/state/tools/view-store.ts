import { batch, computed, effect, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { coincidingWith, destinationOf } from '../../core/model/activity.ts';
import type { Tool } from '../../core/model/tool.ts';
import { perSession, type Session } from '../session/session.ts';
import type { SiteTools } from '../site/site-tools.ts';

export type ViewName = 'Tools' | 'Calls' | 'Audit' | 'Suites' | 'Agent';

export interface Selection {
  /** The last definition seen, which stays on show if the tool leaves the page. */
  tool: Tool;
  isGone: boolean;
}

/** The current view and selected tool of one tab's panel. */
export interface ToolsViewStore {
  view: Signal<ViewName>;
  toolFilter: Signal<string>;
  selection: ReadonlySignal<Selection | undefined>;
  /** In a narrow panel, the tool is shown in place of the list. */
  isToolOpen: Signal<boolean>;
  /** Tools and Audit show every route seen so far, and not this page alone. */
  isWholeSite: Signal<boolean>;
  /** Undefined until just after the tab's first list. */
  siteTools: ReadonlySignal<SiteTools | undefined>;
  selectTool(tool: Tool): void;
  openTool(tool: Tool): void;
}

/** The code that remembers loads only once the first list has been drawn. */
function siteToolsAfterFirstList(session: Session): ReadonlySignal<SiteTools | undefined> {
  const siteTools = signal<SiteTools | undefined>(undefined);
  const start = async (): Promise<void> => {
    siteTools.value = (await import('../site/site-tools.ts')).rememberSiteTools(session);
  };
  effect(function (this: { dispose(): void }) {
    if (session.frames.tools.value.length === 0) return;
    requestIdleCallback(start, { timeout: 100 });
    this.dispose();
  });
  return siteTools;
}

function createToolsViewStore(session: Session): ToolsViewStore {
  const { frames, timeline, activity, lifetime } = session;
  const view = signal<ViewName>('Tools');
  const isToolOpen = signal(false);
  const lastSeen = signal<Tool | undefined>(undefined);
  const live = computed(() => lastSeen.value && frames.toolByKey(lastSeen.value.key));
  let site: string | undefined;
  const stop = effect(() => {
    if (live.value) lastSeen.value = live.value;
    const top = frames.top.value;
    if (!top || top.access === 'connecting' || top.origin === site) return;
    // Deselects the tool on another site, unless its call caused the navigation.
    const call = timeline.calls.peek().at(-1);
    const arrival = activity.events.peek().filter(({ id }) => id === top.documentId);
    const ledHere =
      call &&
      call.tool?.key === lastSeen.peek()?.key &&
      (destinationOf(call, arrival) ?? coincidingWith(call, arrival)[0]);
    if (site !== undefined && !ledHere) {
      lastSeen.value = undefined;
      isToolOpen.value = false;
    }
    site = top.origin;
  });
  lifetime.addEventListener('abort', stop);

  return {
    view,
    toolFilter: signal(''),
    selection: computed(() => lastSeen.value && { tool: live.value ?? lastSeen.value, isGone: !live.value }),
    isToolOpen,
    isWholeSite: signal(false),
    siteTools: siteToolsAfterFirstList(session),
    selectTool(tool) {
      lastSeen.value = tool;
    },
    openTool(tool) {
      batch(() => {
        lastSeen.value = tool;
        isToolOpen.value = true;
        view.value = 'Tools';
      });
    },
  };
}

export const toolsViewStore = perSession(createToolsViewStore);
