import { computed, effect, type ReadonlySignal, signal } from '@preact/signals';
import {
  type EffectSources,
  type Effects,
  gatherEffects,
  type PageReport,
  SETTLE_TIME,
} from '../../core/effects/effects.ts';
import { EFFECT_LIMITS } from '../../core/effects/limits.ts';
import { type Call, endOf } from '../../core/model/call.ts';
import { setRecent } from '../../core/util/recent.ts';
import type { HighlightCommand, WatcherLink } from '../../protocol/effects.ts';
import { perSession, type Session } from '../session/session.ts';
import { waitUntil, withTimeout } from '../session/wait-for.ts';

/** How long a busy page's last report is waited for, past its time. */
const LAST_REPORT_TIMEOUT_MS = 1500;

export interface EffectsStore {
  sources: ReadonlySignal<EffectSources>;
  /** A call's effects as they are known now. A component or a computed signal that asks follows them. */
  of(call: Call): Effects | undefined;
  /** The effects of a call that has ended, once nothing more will be added to them. */
  settled(call: Call): Promise<Effects | undefined>;
  /** Resolves once calls in a document are watched, or cannot be. For a caller that is quicker than a person. */
  whenWatching(documentId: string): Promise<void>;
  /** Whether the call's document is still there, and watched. */
  isWatching(call: Call): boolean;
  highlight(call: Call, command: HighlightCommand): void;
  /** Has a large document note what is hidden in it now, which a call will not wait for. */
  prepare(documentId: string): void;
}

function createEffectsStore({ tab, frames, timeline, activity, lifetime }: Session): EffectsStore {
  const reports = new Map<string, PageReport>();
  const edits = signal(0);
  const attempts = new Map<string, Promise<void>>();
  const links = signal<ReadonlyMap<string, WatcherLink | undefined>>(new Map());
  const browser = tab.effects();

  function keep(received: PageReport[]): void {
    for (const report of received) setRecent(reports, report.callId, report, EFFECT_LIMITS.reports);
    edits.value = edits.peek() + 1;
  }

  async function watch(documentId: string): Promise<void> {
    const onLost = (): void => {
      links.value = new Map([...links.peek()].filter(([id]) => id !== documentId));
    };
    const events = { onReport: (report: PageReport) => keep([report]), onLost };
    const link = await (await browser).watchDocument(documentId, events, lifetime);
    links.value = new Map(links.peek()).set(documentId, link);
  }

  function whenWatching(documentId: string): Promise<void> {
    // The calls of a document that cannot be reached say that it was not watched.
    const attempt = attempts.get(documentId) ?? watch(documentId).catch(() => {});
    attempts.set(documentId, attempt);
    return attempt;
  }

  const stopWatching = effect(() => {
    const present = new Set(frames.all.value.map(({ documentId }) => documentId));
    for (const documentId of attempts.keys()) if (!present.has(documentId)) attempts.delete(documentId);
    for (const { documentId, tools } of frames.all.value) if (tools.length > 0) void whenWatching(documentId);
  });
  // This moves on when the timeline is cleared.
  const stopForgetting = activity.since.subscribe(() => {
    for (const callId of reports.keys()) if (!timeline.get(callId)) reports.delete(callId);
  });
  for (const stop of [stopWatching, stopForgetting]) lifetime.addEventListener('abort', stop);
  void browser.then(({ watchResponses }) => lifetime.aborted || watchResponses(activity.amend, lifetime));

  // A panel that opens later gets the reports from the others, as it does the calls.
  const onShared = (message: 'opened' | PageReport[]): void => {
    if (message === 'opened') share([...reports.values()]);
    else keep(message.filter(({ callId }) => !reports.has(callId)));
  };
  const share = tab.joinPanels(onShared, lifetime, 'effects');
  share('opened');

  const sources = computed(() => ({
    entries: timeline.entries.value,
    activity: activity.events.value,
    activitySince: activity.since.value,
    reports: edits.value > 0 ? reports : new Map<string, PageReport>(),
  }));
  const of: EffectsStore['of'] = (call) => gatherEffects(call, sources.value);
  const isWatching: EffectsStore['isWatching'] = ({ frame }) => links.value.has(frame.documentId);

  return {
    sources,
    of,
    async settled(call) {
      if (call.outcome.status === 'refused') return undefined;
      await new Promise((resolve) =>
        setTimeout(resolve, Math.max(0, endOf(call) + SETTLE_TIME - Date.now())),
      );
      await waitUntil(
        () => !isWatching(call) || of(call)?.page?.isSettled !== false,
        withTimeout(lifetime, LAST_REPORT_TIMEOUT_MS),
      );
      return of(call);
    },
    whenWatching,
    isWatching,
    highlight: ({ frame }, command) => links.peek().get(frame.documentId)?.send(command),
    prepare: (documentId) => links.peek().get(documentId)?.send('prepare'),
  };
}

/** A session starts this by itself once its tab has a tool. */
export const effectsStore = perSession(createEffectsStore);
