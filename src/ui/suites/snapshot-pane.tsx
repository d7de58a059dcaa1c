import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { editSuite } from '../../core/suites/edits.ts';
import type { Drift } from '../../core/suites/report.ts';
import { planSnapshotUpdate, type SnapshotUpdate } from '../../core/suites/snapshot.ts';
import type { SnapshotTool, StoredSuite } from '../../core/suites/suite.ts';
import { plural } from '../../core/text/format.ts';
import { suiteRunsOf } from '../../state/suites/runs.ts';
import { stepActionsOf } from '../../state/suites/steps.ts';
import { suitesViewStore } from '../../state/suites/view-store.ts';
import { useSession } from '../context.ts';
import { Fold } from '../parts/fold.tsx';
import { Notice, type Tone } from '../parts/notice.tsx';
import { PageText } from '../parts/page-text.tsx';
import { describeSnapshotTool, SnapshotDialog } from './snapshot-dialog.tsx';

interface ChangesProps {
  title: string;
  tone: Tone;
  changes: Drift[];
  site: string | undefined;
}

function Changes({ title, tone, changes, site }: ChangesProps): JSX.Element | null {
  if (changes.length === 0) return null;
  return (
    <Notice tone={tone} title={title}>
      <ul class="drift" aria-label={title}>
        {changes.map(({ tool, origin, message }) => (
          <li>
            <code>
              <PageText text={origin === site ? tool : `${tool} on ${origin}`} />
            </code>{' '}
            <PageText text={message} />
          </li>
        ))}
      </ul>
    </Notice>
  );
}

export function SnapshotPane({ suite }: { suite: StoredSuite }): JSX.Element {
  const session = useSession();
  const { edit, message } = suitesViewStore(session);
  const run = suiteRunsOf(session).latest.value.get(suite.id);
  const drift = stepActionsOf(session).driftOf(suite);
  const { snapshot } = suite;
  const asked = useSignal<SnapshotUpdate | undefined>(undefined);
  const store = (label: string, tools: SnapshotTool[] | undefined): void =>
    void edit(
      label,
      editSuite(suite.id, (current) => ({ ...current, snapshot: tools })),
    );

  function take(): void {
    const site = session.frames.top.value?.origin ?? '';
    const lastRun = run?.report.site === site ? { ...run, drift } : undefined;
    const update = planSnapshotUpdate(snapshot ?? [], session.frames.tools.value, lastRun, site);
    if (update.tools.length === 0)
      message.value = { tone: 'danger', text: 'The page shows no tools, so no snapshot was taken.' };
    else if (update.uncertain.length > 0) asked.value = update;
    else store('the snapshot', update.tools);
  }

  return (
    <>
      <div class="toolbar part-header">
        <h3 class="grow">Snapshot</h3>
        {snapshot && (
          <button type="button" class="quiet" onClick={() => store('removing the snapshot', undefined)}>
            Remove
          </button>
        )}
        <button type="button" onClick={take}>
          {snapshot ? 'Update snapshot' : 'Take snapshot'}
        </button>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
      <div class="pane stack" tabIndex={0}>
        {drift?.length === 0 && (
          <Notice tone="success" title="The tools matched the snapshot in the last run." />
        )}
        <Changes
          title="Breaking changes"
          tone="danger"
          changes={drift?.filter(({ breaking }) => breaking) ?? []}
          site={run?.report.site}
        />
        <Changes
          title="Harmless changes"
          tone="neutral"
          changes={drift?.filter(({ breaking, absence }) => !breaking && !absence) ?? []}
          site={run?.report.site}
        />
        <Changes
          title="Not compared"
          tone="warning"
          changes={drift?.filter(({ absence }) => absence === 'not-compared') ?? []}
          site={run?.report.site}
        />
        <p class="muted">
          A snapshot holds the definitions of the tools on the page now, and of those that the last run came
          across. Each run is compared with it, and fails on a breaking change.
        </p>
        {snapshot && (
          <Fold summary={plural(snapshot.length, 'tool')}>
            {() => (
              <ul class="drift mono">
                {snapshot.map((tool) => (
                  <li>
                    <PageText text={describeSnapshotTool(tool)} />
                  </li>
                ))}
              </ul>
            )}
          </Fold>
        )}
      </div>
      {asked.value && (
        <SnapshotDialog
          update={asked.value}
          onSave={(tools) => store('the snapshot', tools)}
          onClose={() => {
            asked.value = undefined;
          }}
        />
      )}
    </>
  );
}
