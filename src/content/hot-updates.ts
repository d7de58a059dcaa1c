import { type HotUpdate, hotUpdateOf } from '../core/model/hot-update.ts';
import { now } from '../core/util/clock.ts';

const KEPT = 200;

/** Calls `onChange` with the document's latest hot updates, the earlier ones included as far as the browser has them. */
export function watchHotUpdates(onChange: (updates: HotUpdate[]) => void, signal: AbortSignal): void {
  let updates: HotUpdate[] = [];
  const observer = new PerformanceObserver((list) => {
    const origin = now() - performance.now();
    const added = (list.getEntries() as PerformanceResourceTiming[]).flatMap(
      ({ name, initiatorType, startTime }) =>
        (initiatorType === 'script' && hotUpdateOf(name, origin + startTime)) || [],
    );
    if (added.length === 0) return;
    updates = [...updates, ...added].slice(-KEPT);
    onChange(updates);
  });
  observer.observe({ type: 'resource', buffered: true });
  signal.addEventListener('abort', () => observer.disconnect());
}
