import type { JSX } from 'preact';
import { type Activity, coincidingWith } from '../../core/model/activity.ts';
import type { Call } from '../../core/model/call.ts';
import type { ToolChange } from '../../core/model/timeline.ts';
import { formatCount } from '../../core/text/format.ts';
import { useSession } from '../context.ts';
import { PageText } from '../parts/page-text.tsx';
import { destinationLabel } from '../result/destination.tsx';
import { describeChange } from './entry-row.tsx';

const SHOWN_EVENTS = 100;

function describe(event: Activity | ToolChange, call: Call): string {
  if (event.type === 'request') return `${event.method} ${event.address}`;
  if (event.type === 'navigation') return `Navigated ${destinationLabel(event, call)} to ${event.address}`;
  return describeChange(event);
}

export function Coinciding({ call }: { call: Call }): JSX.Element | null {
  const { activity, timeline } = useSession();
  if (call.outcome.status === 'refused') return null;
  const changes = timeline.entries.value.filter((entry) => entry.type === 'tools');
  const events = coincidingWith(call, [...activity.events.value, ...changes]).sort((a, b) => a.time - b.time);
  const wasWatched = call.time >= activity.since.value;
  return (
    <section aria-label="While it ran" class="coinciding">
      <div class="row wrap section-heading">
        <h3>While it ran</h3>
        <span class="muted">coinciding, not proven to be its doing</span>
      </div>
      {events.length > 0 && (
        <ul class="mono">
          {events.slice(0, SHOWN_EVENTS).map((event) => (
            <li key={event.id}>
              <PageText text={describe(event, call)} />
            </li>
          ))}
        </ul>
      )}
      {events.length > SHOWN_EVENTS && (
        <p class="muted">And {formatCount(events.length - SHOWN_EVENTS)} more.</p>
      )}
      {!wasWatched && (
        <p class="muted">Requests and navigations of that time were not recorded, or are no longer kept.</p>
      )}
      {wasWatched && events.length === 0 && (
        <p class="muted">No requests, navigations or tool changes in this tab.</p>
      )}
    </section>
  );
}
