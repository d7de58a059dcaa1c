import { batch } from '@preact/signals';
import type { Activity } from '../../core/model/activity.ts';
import type { Place } from '../../core/model/place.ts';
import type { TimelineEntry } from '../../core/model/timeline.ts';
import type { Tab } from '../../protocol/tab.ts';
import type { ActivityLog } from './activity.ts';
import type { PlaceLog } from './places.ts';
import type { Losses, Timeline } from './timeline.ts';

type PanelMessage =
  | { type: 'opened' }
  | {
      type: 'history';
      entries: TimelineEntry[];
      losses: Losses;
      activity: readonly Activity[];
      places: readonly Place[];
      since: number;
      keep: boolean;
    }
  | { type: 'cleared' }
  | { type: 'keep'; keep: boolean };

export interface PanelSync {
  /** When the timeline was last cleared by hand; 0 if never. */
  readonly clearedAt: number;
  clear(): void;
  setKeep(keep: boolean): void;
}

/** Keeps one timeline in all panels on a tab: a new panel gets from the others what no live document holds. */
export function syncWithOtherPanels(
  tab: Tab,
  timeline: Timeline,
  activity: ActivityLog,
  places: PlaceLog,
  lifetime: AbortSignal,
): PanelSync {
  const post = tab.joinPanels((message: PanelMessage) => batch(() => receive(message)), lifetime);
  let clearedAt = 0;

  function receive(message: PanelMessage): void {
    if (message.type === 'opened') {
      post({
        type: 'history',
        entries: [...timeline.entries.value],
        losses: timeline.losses(),
        activity: activity.events.value,
        places: places.all,
        since: activity.since.value,
        keep: timeline.keepAcrossNavigation.value,
      });
    } else if (message.type === 'cleared') {
      clearedAt = Date.now();
      timeline.clear();
      activity.clear();
    } else {
      timeline.keepAcrossNavigation.value = message.keep;
      if (message.type === 'keep') return;
      timeline.adopt(message.entries, message.losses);
      activity.adopt(message.activity, message.since);
      places.adopt(message.places);
    }
  }

  post({ type: 'opened' });

  const share = (message: PanelMessage): void => {
    receive(message);
    post(message);
  };
  return {
    get clearedAt() {
      return clearedAt;
    },
    clear: () => share({ type: 'cleared' }),
    setKeep: (keep) => share({ type: 'keep', keep }),
  };
}
