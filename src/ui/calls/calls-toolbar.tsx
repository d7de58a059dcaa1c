import { Ban, Download } from 'lucide-preact';
import type { JSX } from 'preact';
import { exportTimeline } from '../../core/export/export-timeline.ts';
import { callsViewStore, type StatusFilter } from '../../state/calls/view-store.ts';
import { effectsStore } from '../../state/effects/effects.ts';
import { useSession } from '../context.ts';
import { IconButton } from '../parts/buttons.tsx';
import { Checkbox } from '../parts/checkbox.tsx';
import { download } from '../parts/download.ts';
import { FilterBox } from '../parts/filter-box.tsx';
import { useMaskedExport } from '../parts/masked-export.tsx';
import { PickButton } from './picking.tsx';

const STATUS_LABELS: Record<StatusFilter, string> = {
  all: 'Everything',
  calls: 'Calls only',
  succeeded: 'Succeeded',
  failed: 'Failed',
  pending: 'In progress',
  cancelled: 'Cancelled',
  refused: 'Not run',
  unknown: 'Unknown',
  tools: 'Tool changes',
};

export function CallsToolbar(): JSX.Element {
  const session = useSession();
  const { timeline, activity } = session;
  const { text, status, shown, includeSecrets } = callsViewStore(session);
  const maskedExport = useMaskedExport();

  function exportShown(): void {
    const filter = {
      status: status.value,
      byText: text.value !== '',
      leftOut: timeline.entries.value.length - shown.value.length,
    };
    const record = {
      entries: shown.value,
      activity: activity.events.value,
      dropped: timeline.dropped.value,
      filter: filter.byText || filter.status !== 'all' ? filter : undefined,
      effectSources: effectsStore(session).sources.value,
    };
    const name = 'webmcp-calls.json';
    if (includeSecrets.value) download(name, exportTimeline(record, { includeSecrets: true }));
    else maskedExport.start({ name, write: (masking) => exportTimeline(record, masking) });
  }

  return (
    <div class="toolbar calls-toolbar">
      <div class="row grow">
        <FilterBox label="Filter calls" text={text} />
        <select
          aria-label="Status"
          value={status.value}
          onChange={(event) => {
            status.value = event.currentTarget.value as StatusFilter;
          }}
        >
          {Object.entries(STATUS_LABELS).map(([value, label]) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </select>
        <PickButton />
        <IconButton label="Clear" icon={Ban} onClick={session.clearTimeline} />
        <IconButton label="Export as JSON" icon={Download} onClick={exportShown} />
      </div>
      <div class="row">
        <Checkbox
          label="Keep across navigation"
          checked={timeline.keepAcrossNavigation.value}
          onChange={session.keepTimeline}
        />
        <Checkbox
          label="Include secrets"
          hint="Exports and snippets mask what looks like a password or token, unless this is on"
          checked={includeSecrets.value}
          onChange={(checked) => {
            includeSecrets.value = checked;
          }}
        />
      </div>
      {maskedExport.dialog}
    </div>
  );
}
