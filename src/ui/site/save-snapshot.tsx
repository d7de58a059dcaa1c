import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { RememberedTool } from '../../core/site/memory.ts';
import { routesToVisit } from '../../core/site/snapshot-suites.ts';
import { plural } from '../../core/text/format.ts';
import { revealHidden } from '../../core/text/hidden-characters.ts';
import { saveSiteSnapshot } from '../../state/site/save-snapshot.ts';
import { toolsViewStore } from '../../state/tools/view-store.ts';
import { useSession } from '../context.ts';
import { Checkbox } from '../parts/checkbox.tsx';
import { FormDialog } from '../suites/form-dialog.tsx';

interface SaveSnapshotProps {
  site: string;
  tools: readonly RememberedTool[];
  onClose(): void;
}

export function SaveSnapshot({ site, tools, onClose }: SaveSnapshotProps): JSX.Element {
  const session = useSession();
  const [offers, setOffers] = useState(() =>
    routesToVisit(tools, site).map((visit) => ({ visit, keep: true })),
  );

  async function save(): Promise<void> {
    await saveSiteSnapshot(
      session,
      site,
      offers.flatMap(({ visit, keep }) => (keep ? visit : [])),
    );
    toolsViewStore(session).view.value = 'Suites';
  }

  return (
    <FormDialog title="Save a snapshot of the site" action="Save" onSubmit={save} onClose={onClose}>
      <p>
        Each address becomes a suite that calls nothing. It loads the address, and fails if a tool is gone or
        accepts less than it does now. Secrets in an address are saved as placeholders.
      </p>
      {offers.map(({ visit, keep }, index) => (
        <div key={visit.url} class="snapshot-route">
          <Checkbox
            label={`${revealHidden(visit.url)} (${plural(visit.tools.length, 'tool')})`}
            checked={keep}
            onChange={(checked) => setOffers(offers.with(index, { visit, keep: checked }))}
          />
        </div>
      ))}
    </FormDialog>
  );
}
