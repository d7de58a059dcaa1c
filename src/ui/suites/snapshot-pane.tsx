import type { JSX } from 'preact';
import { takeSnapshot } from '../../core/suites/drift.ts';
import { editSuite } from '../../core/suites/edits.ts';
import type { Drift } from '../../core/suites/report.ts';
import type { SnapshotTool, StoredSuite } from '../../core/suites/suite.ts';
import { plural } from '../../core/text/format.ts';
import { suiteRunsOf } from '../../state/suites/runs.ts';
import { stepActionsOf } from '../../state/suites/steps.ts';
import { suitesViewStore } from '../../state/suites/view-store.ts';
import { useSession } from '../context.ts';
import { Fold } from '../parts/fold.tsx';
import { Notice, type Tone } from '../parts/notice.tsx';
import { PageText } from '../parts/page-text.tsx';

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
  const store = (label: string, tools: SnapshotTool[] | undefined): void =>
    void edit(
      label,
      editSuite(suite.id, (current) => ({ ...current, snapshot: tools })),
    );

  function take(): void {
    const site = session.frames.top.value?.origin ?? '';
    const tools = [...(run?.report.site === site ? run.seen : []), ...session.frames.tools.value];
    if (tools.length > 0) store('the snapshot', takeSnapshot(tools, site));
    else message.value = { tone: 'danger', text: 'The page shows no tools, so no snapshot was taken.' };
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
        {drift?.length === 0 && <Notice tone="success" title="No drift in the last run." />}
        <Changes
          title="Breaking changes"
          tone="danger"
          changes={drift?.filter(({ breaking }) => breaking) ?? []}
          site={run?.report.site}
        />
        <Changes
          title="Harmless changes"
          tone="neutral"
          changes={drift?.filter(({ breaking }) => !breaking) ?? []}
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
                {snapshot.map(({ name, origin }) => (
                  <li>
                    <PageText text={origin ? `${name} on ${origin}` : name} />
                  </li>
                ))}
              </ul>
            )}
          </Fold>
        )}
      </div>
    </>
  );
}
