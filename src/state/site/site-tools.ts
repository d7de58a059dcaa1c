import { batch, computed, effect, type ReadonlySignal, signal } from '@preact/signals';
import type { Frame } from '../../core/model/frame.ts';
import type { Tool } from '../../core/model/tool.ts';
import {
  createSiteMemory,
  type RememberedTool,
  SITE_LIMITS,
  type SiteMemory,
} from '../../core/site/memory.ts';
import { calledKeys } from '../../core/site/site-tools.ts';
import { setRecent } from '../../core/util/recent.ts';
import type { Session } from '../session/session.ts';

/** What a panel has seen of the site that its tab is on. */
export interface SiteTools {
  /** The top page's origin. It stays the same between two of its pages. */
  site: ReadonlySignal<string>;
  remembered: ReadonlySignal<readonly RememberedTool[]>;
  tools: ReadonlySignal<readonly Tool[]>;
  dropped: ReadonlySignal<number>;
  /** Starts again from this page. */
  forget(): void;
}

/** How long a change may wait to be remembered while the panel is busy, in milliseconds. */
const DELAY_MS = 100;

export function rememberSiteTools({ frames, timeline, lifetime }: Session): SiteTools {
  const memories = new Map<string, SiteMemory>();
  const site = signal('');
  const edits = signal(0);
  const called = computed(() => calledKeys(timeline.calls.value));
  let waiting: (readonly Frame[])[] = [];
  let topDocument: string | undefined;

  function note(all: readonly Frame[]): void {
    const top = all.find(({ frameId, access }) => frameId === 0 && access !== 'connecting');
    if (top?.documentId !== topDocument) memories.get(site.peek())?.leave();
    topDocument = top?.documentId;
    if (!top) return;
    site.value = top.origin;
    const tools = all.flatMap((frame) => frame.tools);
    // Sites without tools, as those of a login, push out no other.
    const memory = memories.get(top.origin) ?? (tools.length > 0 ? createSiteMemory() : undefined);
    if (memory) setRecent(memories, top.origin, memory, SITE_LIMITS.sites);
    memory?.note({ address: top.url, tools });
  }

  function catchUp(): void {
    const states = waiting;
    waiting = [];
    states.forEach(note);
    memories.get(site.peek())?.noteCalled(called.peek());
    edits.value = edits.peek() + 1;
  }

  // A change is only put aside here, so that it reaches the list as fast as ever.
  const stop = effect(() => {
    void timeline.calls.value;
    const all = frames.all.value;
    if (waiting.length === 0) requestIdleCallback(() => batch(catchUp), { timeout: DELAY_MS });
    if (waiting.at(-1) !== all) waiting.push(all);
  });
  lifetime.addEventListener('abort', stop);

  const memory = (): SiteMemory | undefined => (edits.value > 0 ? memories.get(site.value) : undefined);
  const remembered = computed(() => memory()?.list() ?? []);
  return {
    site,
    remembered,
    tools: computed(() => remembered.value.map(({ tool }) => tool)),
    dropped: computed(() => memory()?.dropped ?? 0),
    forget() {
      memories.delete(site.peek());
      waiting = [frames.all.peek()];
      batch(catchUp);
    },
  };
}
