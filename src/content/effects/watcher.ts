import * as v from 'valibot';
import { type RestlessSpots, restlessSpots, type Sighting } from '../../core/effects/background.ts';
import { MESSAGE_LEVELS, type PageReport, SETTLE_TIME } from '../../core/effects/effects.ts';
import { EFFECT_LIMITS } from '../../core/effects/limits.ts';
import { parseJson } from '../../core/json/json.ts';
import { bareAddress } from '../../core/model/activity.ts';
import { type CallRecord, isPending } from '../../core/model/call.ts';
import { now } from '../../core/util/clock.ts';
import { CONSOLE_MESSAGE, WATCH_CONSOLE } from '../../protocol/effects.ts';
import { listen, post } from '../../protocol/hook-channel.ts';
import { addMessage, type CallWatch, reportOn } from './call-watch.ts';
import type { Moment } from './past.ts';
import { createRecorder } from './recorder.ts';

/** The result has been drawn by then, and most frameworks have rendered. */
const FIRST_LOOK = 60;
/** A call that runs for longer is reported on as it goes. */
const QUICK_CALL = 1000;
/** The page is left at least this many times as long as a look took, before the next. */
const REST_FACTOR = 10;
/** After a call that changed something, two such periods show what changes by itself. A clock ticks in each. */
const QUIET_PERIOD = 1100;

const Message = v.object({
  level: v.picklist(MESSAGE_LEVELS),
  text: v.pipe(v.string(), v.maxLength(2 * EFFECT_LIMITS.messageSize)),
});

export interface Watcher {
  /** Takes each state of each call, the first before its tool runs. */
  onCall(record: CallRecord): void;
  /** For when the last panel has gone. */
  stop(): void;
  prepare(): void;
}

/** Watches this document from the start of each call until it has settled, and not between calls. */
export function createWatcher(send: (report: PageReport) => void): Watcher {
  const recorder = createRecorder(() => lookIn(rest));
  /** The calls whose last look is still to come. */
  const watches = new Map<string, CallWatch>();
  /** Those that changed something, and wait to learn what was changing anyway. */
  let unconfirmed: CallWatch[] = [];
  let spots: RestlessSpots = new Map();
  let listening: AbortController | undefined;
  let quiet: AbortController | undefined;
  let next: { time: number; timer: ReturnType<typeof setTimeout> } | undefined;
  let rest = FIRST_LOOK;

  const open = (): CallWatch[] => [...watches.values()].filter(({ to }) => !to);

  function publish(watch: CallWatch, isConfirmed = false): void {
    const report = reportOn(watch, { spots, isConfirmed });
    const text = JSON.stringify(report);
    if (text !== watch.sent) send(report);
    watch.sent = text;
  }

  function lookIn(delay: number): void {
    const time = now() + delay;
    if (watches.size === 0 || (next && next.time <= time)) return;
    clearTimeout(next?.timer);
    next = { time, timer: setTimeout(onDue, delay, time) };
  }

  /** A look must not get in the way of an answer: that of a young call, or of one that has just kept the page busy. */
  function onDue(due: number): void {
    const time = now();
    const mayAnswer = ({ hasReturned, began, deadline }: CallWatch): boolean =>
      !hasReturned && time < deadline && (time - began < QUICK_CALL || time - due > FIRST_LOOK);
    next = undefined;
    if (open().some(mayAnswer) && watches.size < EFFECT_LIMITS.calls / 2) lookIn(FIRST_LOOK);
    else look();
  }

  function look(): void {
    const began = now();
    const present = recorder.mark();
    for (const watch of watches.values()) {
      if (!watch.to && began >= watch.deadline) {
        watch.to = present;
        if (watch.hasReturned) watch.settledAt = began;
        else watch.cutShort = 'time';
      }
      const differences = recorder.compare(watch.from, watch.to ?? present);
      if (differences) Object.assign(watch, { differences, elapsed: began - watch.began });
      else watch.cutShort = 'size';
      publish(watch);
      if (!watch.to) continue;
      watches.delete(watch.callId);
      if (watch.differences.length > 0) unconfirmed = [...unconfirmed.slice(-EFFECT_LIMITS.calls), watch];
    }
    clearTimeout(next?.timer);
    next = undefined;
    rest = Math.max(FIRST_LOOK, REST_FACTOR * (now() - began));
    recorder.forgetBefore(open().find(({ cutShort }) => !cutShort)?.from ?? present);
    if (watches.size > 0) lookIn(Math.min(...open().map(({ deadline }) => deadline)) - now());
    else if (unconfirmed.length > 0) findBackground(present);
    else stop();
  }

  function findBackground(start: Moment): void {
    stopListening();
    quiet = new AbortController();
    const { signal } = quiet;
    const periods: Sighting[][] = [];
    let last = start;
    const timer = setInterval(() => {
      const present = recorder.mark();
      const differences = recorder.compare(last, present) ?? [];
      last = present;
      if (periods.push(differences) < 2 && differences.length > 0) return;
      spots = restlessSpots(periods);
      for (const watch of unconfirmed) publish(watch, true);
      stop();
    }, QUIET_PERIOD);
    signal.addEventListener('abort', () => clearInterval(timer));
    // What a person does is not the page changing by itself.
    for (const type of ['pointerdown', 'keydown']) addEventListener(type, stop, { capture: true, signal });
  }

  function onMessage(text: string): void {
    const { success, output } = v.safeParse(Message, parseJson(text));
    if (success) for (const watch of open()) addMessage(watch, output);
    lookIn(rest);
  }

  function onRoute({ from }: NavigationCurrentEntryChangeEvent): void {
    if (from.url === location.href) return;
    const address = bareAddress(location.href) + (/^#!?\/[^?&=]{0,200}/.exec(location.hash)?.[0] ?? '');
    for (const { routes } of open())
      if (routes.length < EFFECT_LIMITS.messages) routes.push({ time: now(), address });
    lookIn(rest);
  }

  function onPageHide(): void {
    const present = recorder.mark();
    for (const watch of watches.values()) watch.to ??= present;
    look();
    stop();
  }

  function startListening(): void {
    listening = new AbortController();
    const { signal } = listening;
    listen(CONSOLE_MESSAGE, onMessage, { signal });
    navigation.addEventListener('currententrychange', onRoute, { signal });
    addEventListener('pagehide', onPageHide, { capture: true, signal });
    post(WATCH_CONSOLE, true);
  }

  function stopListening(): void {
    if (listening) post(WATCH_CONSOLE, false);
    listening?.abort();
    listening = undefined;
  }

  function stop(): void {
    stopListening();
    quiet?.abort();
    clearTimeout(next?.timer);
    next = undefined;
    watches.clear();
    unconfirmed = [];
    recorder.stop();
  }

  function begin(callId: string): void {
    quiet?.abort();
    const from = recorder.mark({ isUrgent: true });
    for (const watch of open()) if (watch.hasReturned) watch.to = from;
    const began = now();
    watches.set(callId, {
      callId,
      from,
      began,
      hasReturned: false,
      deadline: began + EFFECT_LIMITS.time,
      differences: [],
      elapsed: 0,
      messages: [],
      moreMessages: 0,
      routes: [],
    });
    if (!listening) startListening();
    lookIn(rest);
  }

  const begun = new Set<string>();
  return {
    onCall(record) {
      const watch = watches.get(record.id);
      if (isPending(record)) {
        if (!begun.has(record.id) && watches.size < EFFECT_LIMITS.calls) begin(record.id);
        begun.add(record.id);
        return;
      }
      begun.delete(record.id);
      if (!watch) return;
      Object.assign(watch, { hasReturned: true, deadline: now() + SETTLE_TIME });
      lookIn(FIRST_LOOK);
    },
    stop,
    prepare: recorder.prepare,
  };
}
