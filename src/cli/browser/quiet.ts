import { setTimeout as delay } from 'node:timers/promises';
import type { Frame, Page, Request } from 'playwright';
import { PENDING_WORK_SCRIPT, type PendingWork, type PendingWorkReader, READER_KEY } from './pending-work.ts';

const FIRST_PAUSE_MS = 10;
const LONGEST_PAUSE_MS = 200;

export interface QuietWatch {
  /** Forgets the requests of the page that the tab is about to leave. */
  reset(): void;
  /** True as soon as nothing could register a tool within `limitMs`. False once that time is up, or on `stop`. */
  untilQuiet(limitMs: number, stop?: AbortSignal): Promise<boolean>;
}

/** Undefined for a document that is being replaced, or that runs no script of ours. */
function readFrame(frame: Frame, withinMs: number): Promise<PendingWork | undefined> {
  return frame
    .evaluate(([key, within]) => (Reflect.get(globalThis, Symbol.for(key)) as PendingWorkReader)(within), [
      READER_KEY,
      withinMs,
    ] as const)
    .catch(() => undefined);
}

/** Nothing says that a page's last tool has come. But none can come once the page has nothing left to do. */
export async function watchForQuiet(page: Page): Promise<QuietWatch> {
  const requests = new Set<Request>();
  let events = 0;
  let willRefresh = false;
  const onEnded = (request: Request): void => {
    events++;
    requests.delete(request);
  };
  page.on('request', (request) => requests.add(request));
  page.on('requestfinished', onEnded).on('requestfailed', onEnded);
  page.on('framenavigated', () => events++);
  page.on('response', (response) => {
    willRefresh ||= 'refresh' in response.headers();
  });
  await page.addInitScript(PENDING_WORK_SCRIPT);

  /** A text that stays the same while nothing happens; undefined while something is pending. */
  async function readState(withinMs: number): Promise<string | undefined> {
    if (requests.size > 0 || willRefresh) return undefined;
    const frames = await Promise.all(page.frames().map((frame) => readFrame(frame, withinMs)));
    const isIdle = requests.size === 0 && frames.every((work) => work?.isBusy === false);
    return isIdle ? [events, ...frames.map((work) => work?.started)].join() : undefined;
  }

  /** One reading could fall between a piece of work and the next, so it takes two that agree. */
  async function poll(deadline: number, signal: AbortSignal): Promise<boolean> {
    let previous: string | undefined;
    let pause = FIRST_PAUSE_MS;
    while (!signal.aborted) {
      const state = await readState(deadline - performance.now());
      if (state !== undefined && state === previous) return true;
      previous = state;
      if (state !== undefined) continue;
      await delay(pause, undefined, { signal });
      pause = Math.min(pause * 1.5, LONGEST_PAUSE_MS);
    }
    return false;
  }

  return {
    reset() {
      requests.clear();
      willRefresh = false;
    },
    async untilQuiet(limitMs, stop) {
      if (limitMs <= 0) return false;
      const done = new AbortController();
      const signal = AbortSignal.any(stop ? [stop, done.signal] : [done.signal]);
      // A frozen page never answers a reading.
      return Promise.race([poll(performance.now() + limitMs, signal), delay(limitMs, false, { signal })])
        .catch(() => false)
        .finally(() => done.abort());
    },
  };
}
