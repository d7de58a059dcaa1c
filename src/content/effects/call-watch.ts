import { isRestless, looksLikeClock, type RestlessSpots } from '../../core/effects/background.ts';
import type { Difference } from '../../core/effects/diff-blocks.ts';
import type { ConsoleMessage, PageReport } from '../../core/effects/effects.ts';
import { EFFECT_LIMITS } from '../../core/effects/limits.ts';
import { groupChanges, type Locate } from '../../core/effects/page-changes.ts';
import { isControl } from '../../webmcp/page-content.ts';
import type { Moment } from './past.ts';
import { placeOf } from './place.ts';
import { targetOf } from './targets.ts';

/** What is known of one call's effects on its document. */
export interface CallWatch
  extends Pick<PageReport, 'callId' | 'messages' | 'moreMessages' | 'routes' | 'cutShort' | 'settledAt'> {
  from: Moment;
  /** Set once the watch has ended. */
  to?: Moment;
  began: number;
  hasReturned: boolean;
  /** When the watch ends, unless another call begins first. */
  deadline: number;
  differences: Difference<Element>[];
  /** The time that `differences` spans. */
  elapsed: number;
  /** The last report, as JSON text. */
  sent?: string;
}

export interface Background {
  spots: RestlessSpots;
  /** The spots were seen to change after this very call, so there is no need to go by looks. */
  isConfirmed: boolean;
}

export function addMessage(watch: CallWatch, { level, text }: Omit<ConsoleMessage, 'count'>): void {
  const same = watch.messages.find((message) => message.level === level && message.text === text);
  if (same) same.count++;
  else if (watch.messages.length < EFFECT_LIMITS.messages) watch.messages.push({ level, text, count: 1 });
  else watch.moreMessages++;
}

export function reportOn(watch: CallWatch, { spots, isConfirmed }: Background): PageReport {
  const { callId, messages, moreMessages, routes, cutShort, settledAt, differences, elapsed } = watch;
  const locate: Locate<Element> = (element) => ({
    place: placeOf(element),
    target: targetOf(element),
    isControl: isControl(element),
  });
  const byCause = Map.groupBy(
    differences,
    (difference) => isRestless(difference, spots) || (!isConfirmed && looksLikeClock(difference, elapsed)),
  );
  const { changes, more } = groupChanges(byCause.get(false) ?? [], locate);
  const background = groupChanges(byCause.get(true) ?? [], locate).changes;
  const isSettled = watch.to !== undefined;
  return {
    callId,
    isSettled,
    settledAt,
    changes,
    moreChanges: more,
    background,
    messages,
    moreMessages,
    routes,
    cutShort,
  };
}
