import { computed, effect, type ReadonlySignal, signal, untracked } from '@preact/signals';
import { type Audit, createAuditor } from '../../core/audit/auditor.ts';
import type { Pause, Validator } from '../../core/audit/judge.ts';
import { mutesOn } from '../../core/audit/mutes.ts';
import type { Observation } from '../../core/audit/not-inspected.ts';
import { isCostly } from '../../core/audit/rules/consequential-hint-missing.ts';
import { isWrite } from '../../core/audit/rules/read-only-sent-write.ts';
import { type Summary, summarize } from '../../core/audit/summary.ts';
import { keyOfTool } from '../../core/site/memory.ts';
import { describeError } from '../../core/text/format.ts';
import { coalesce } from '../../core/util/coalesce.ts';
import type { Session } from '../session/session.ts';
import { waitUntil, withTimeout } from '../session/wait-for.ts';
import { siteStateOf } from '../storage/site-store.ts';
import { toolsViewStore } from '../tools/view-store.ts';
import { reviewInWorker, validateValue } from '../worker/validator.ts';

/** How long the audit may hold the thread, in milliseconds. */
const TIME_SLICE_MS = 4;
/** If an audit takes longer than this, the previous verdict is shown as out of date. */
const STALE_AFTER_MS = 300;
/** While only its count of errors is on show, the audit gathers changes for this long. */
const UNSEEN_DELAY_MS = 200;

export const validator: Validator = { review: reviewInWorker, validate: validateValue };
export const auditor = createAuditor(validator);

export function observePage({ frames, timeline, activity }: Session): Observation {
  return {
    frames: frames.all.value,
    status: frames.status.value,
    tools: frames.tools.value,
    entries: timeline.entries.value,
    droppedRecords: timeline.dropped.value,
    activity: activity.events.value,
    activitySince: activity.since.value,
  };
}

/** Yields to the panel's other work whenever a time slice is used up. */
export function createPacer(stop: AbortSignal): Pause {
  let sliceEnd = 0;
  const startSlice = (): void => {
    sliceEnd = performance.now() + TIME_SLICE_MS;
  };
  return () =>
    performance.now() < sliceEnd
      ? undefined
      : scheduler.postTask(startSlice, { priority: 'background', signal: stop });
}

export interface LiveAudit {
  /** Undefined until the first audit has ended. */
  summary: ReadonlySignal<Summary | undefined>;
  /** The summary is out of date, and the next one is taking a while. */
  isBehind: ReadonlySignal<boolean>;
  /** Why the audit itself broke off. */
  failure: ReadonlySignal<string | undefined>;
}

/** The audit of a tab, or of one tool in it. It runs only while something shows its summary. */
export function watchAudit(session: Session, only?: string): LiveAudit {
  const { frames, timeline, activity } = session;
  const failure = signal<string | undefined>(undefined);
  const isBehind = signal(false);
  const lastWrite = computed(() =>
    activity.events.value.findLast(
      (event) => event.type === 'request' && (isCostly(event) || isWrite(event)),
    ),
  );
  const { view, isWholeSite, siteTools } = toolsViewStore(session);
  const elsewhere = computed(() => {
    if (!isWholeSite.value) return undefined;
    const here = new Set(frames.tools.value.map(keyOfTool));
    return siteTools.value?.tools.value.filter((tool) => !here.has(keyOfTool(tool)));
  });
  let watching: AbortController | undefined;

  function start(): void {
    watching = new AbortController();
    const stop = AbortSignal.any([watching.signal, session.lifetime]);
    const pause = createPacer(stop);
    const refresh = coalesce(async () => {
      if (only === undefined)
        await waitUntil(() => view.value === 'Audit', withTimeout(stop, UNSEEN_DELAY_MS));
      const lag = setTimeout(() => {
        isBehind.value = true;
      }, STALE_AFTER_MS);
      try {
        await pause();
        audit.value = await auditor(observePage(session), { only, elsewhere: elsewhere.value, pause });
        failure.value = undefined;
      } catch (error) {
        if (!stop.aborted) failure.value = describeError(error);
      }
      clearTimeout(lag);
      isBehind.value = false;
    });
    const dispose = effect(() => {
      // Most requests mean nothing to the audit, and a page can make them without end.
      for (const source of [frames.all, frames.status, timeline.entries, lastWrite, elsewhere])
        void source.value;
      void untracked(refresh);
    });
    stop.addEventListener('abort', dispose);
  }

  const audit = signal<Audit | undefined>(undefined, { watched: start, unwatched: () => watching?.abort() });
  const site = computed(() => frames.top.value?.origin ?? '');
  const summary = computed(() => {
    const { isLoaded, mutedRules } = siteStateOf(site.value).value;
    return audit.value && isLoaded
      ? summarize(audit.value, mutesOn(frames.top.peek(), mutedRules))
      : undefined;
  });
  return { summary, isBehind, failure };
}
