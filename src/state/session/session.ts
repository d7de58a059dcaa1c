import { type Call, endOf, isPending } from '../../core/model/call.ts';
import type { Frame } from '../../core/model/frame.ts';
import type { LogRecord, TimelineEntry } from '../../core/model/timeline.ts';
import type { FrameInfo } from '../../core/model/tool.ts';
import type { FrameUpdate } from '../../protocol/port.ts';
import type { Tab } from '../../protocol/tab.ts';
import { type ActivityLog, recordActivity } from './activity.ts';
import { createFrames, type Frames } from './frames.ts';
import { syncWithOtherPanels } from './panel-sync.ts';
import { createPlaceLog, type PlaceLog } from './places.ts';
import { type Consent, createRunner, type Runner } from './runner.ts';
import { createTimeline, type Timeline } from './timeline.ts';
import { waitUntil } from './wait-for.ts';

/** Everything that a panel or a command knows about one tab. */
export interface Session {
  tab: Tab;
  /** Aborts when the session closes. */
  lifetime: AbortSignal;
  frames: Frames;
  timeline: Timeline;
  activity: ActivityLog;
  places: PlaceLog;
  runner: Runner;
  /** Both act in every panel on this tab. */
  clearTimeline(): void;
  keepTimeline(acrossNavigation: boolean): void;
  close(): void;
}

const CONTACT_LOST = 'Contact with the page was lost before the call ended. The tool may have run.';

function endedBefore(record: LogRecord, time: number): boolean {
  return record.type === 'call' ? !isPending(record) && endOf(record) < time : record.time < time;
}

export function createSession(tab: Tab, consent: Consent): Session {
  const controller = new AbortController();
  const lifetime = controller.signal;
  const timeline = createTimeline();
  const activity = recordActivity(tab, timeline.calls, lifetime);
  const places = createPlaceLog();
  const sync = syncWithOtherPanels(tab, timeline, activity, places, lifetime);
  const frames = createFrames(tab, { onUpdate, onGone, onNewPage }, lifetime);
  const runner = createRunner({ send: frames.send, tools: frames.tools, timeline, consent, lifetime });
  // The list is drawn before anything loads for this.
  void waitUntil(() => frames.tools.value.length > 0, lifetime).then(
    (hasTools) => hasTools && setTimeout(watchEffects),
  );

  async function watchEffects(): Promise<void> {
    const { effectsStore } = await import('../effects/effects.ts');
    if (!lifetime.aborted) effectsStore(session);
  }

  function record(entries: TimelineEntry[]): void {
    timeline.put(entries);
    for (const entry of entries) if (entry.type === 'call') runner.receive(entry);
  }

  function onUpdate(update: FrameUpdate, { tools }: Frame, frame: FrameInfo): void {
    if (frame.frameId === 0) places.note(update, frame.documentId);
    if (update.type === 'connected') timeline.noteDroppedByDocument(frame.documentId, update.dropped);
    if (update.type !== 'records') return;
    const toEntry = (logged: LogRecord): TimelineEntry => {
      if (logged.type !== 'call') return { ...logged, frame };
      const known = timeline.get(logged.id) as Call | undefined;
      const tool = known?.tool ?? tools.find(({ name }) => name === logged.toolName);
      return { ...logged, frame, tool, ...(known?.isDebugged && { isDebugged: true }) };
    };
    // A page in the back/forward cache misses the order to clear its log, and sends it all on its return.
    record(
      update.records
        .filter((logged) => !update.isReplay || !endedBefore(logged, sync.clearedAt))
        .map(toEntry),
    );
  }

  function onGone(documentId: string): void {
    const latest = new Map([...runner.pending(), ...timeline.calls.peek()].map((call) => [call.id, call]));
    const cutOff = [...latest.values()].filter(
      (call) => call.frame.documentId === documentId && isPending(call),
    );
    const outcome = { status: 'unknown', reason: CONTACT_LOST } as const;
    record(cutOff.map((call) => ({ ...call, outcome, duration: Math.max(0, Date.now() - call.time) })));
  }

  function onNewPage(): void {
    if (!timeline.keepAcrossNavigation.peek()) timeline.clear();
  }

  const session: Session = {
    tab,
    lifetime,
    frames,
    timeline,
    activity,
    places,
    runner,
    clearTimeline() {
      sync.clear();
      for (const { documentId } of frames.all.peek()) frames.send(documentId, { type: 'clear-log' });
    },
    keepTimeline: sync.setKeep,
    close: () => controller.abort(),
  };
  return session;
}

/** A store that is made on first use and lasts as long as its session. Lazily loaded views keep their state so. */
export function perSession<Store>(create: (session: Session) => Store): (session: Session) => Store {
  // By lifetime, which a panel's session shares with the one that it extends.
  const stores = new WeakMap<AbortSignal, Store>();
  return (session) => {
    const store = stores.get(session.lifetime) ?? create(session);
    stores.set(session.lifetime, store);
    return store;
  };
}
