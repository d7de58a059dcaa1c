import { ShieldQuestion } from 'lucide-preact';
import type { JSX } from 'preact';
import { originLabel } from '../../core/model/frame-label.ts';
import type { StoredSuite } from '../../core/suites/suite.ts';
import { plural } from '../../core/text/format.ts';
import { storedSites } from '../../state/storage/site-store.ts';
import { isOutdated, suiteRunsOf } from '../../state/suites/runs.ts';
import { suitesViewStore } from '../../state/suites/view-store.ts';
import { useSession } from '../context.ts';
import { isNarrow, isShort } from '../parts/layout.ts';
import { Listbox } from '../parts/listbox.tsx';
import { Badge, Notice } from '../parts/notice.tsx';
import { PageText } from '../parts/page-text.tsx';
import { Placeholder } from '../parts/placeholder.tsx';
import { ChooseToolButton } from '../tools/choose-tool.tsx';
import { Select } from './select.tsx';
import { STATUS_BADGES } from './status.ts';
import { SuitesToolbar } from './suites-toolbar.tsx';

/** Another site's suites can be run on this tab, as staging's on production. */
function SitePicker(): JSX.Element | null {
  const session = useSession();
  const { site } = suitesViewStore(session);
  const sites = [
    ...new Set([session.frames.top.value?.origin ?? site.value, site.value, ...storedSites.value]),
  ];
  if (sites.length < 2) return null;
  return (
    <div class="toolbar site-picker">
      <Select
        label="Suites of"
        value={site.value}
        options={sites.map((origin) => [origin, originLabel(origin) || 'this tab'] as const)}
        onChange={(origin) => {
          site.value = origin;
        }}
      />
    </div>
  );
}

function SuiteRow({ suite }: { suite: StoredSuite }): JSX.Element {
  const run = suiteRunsOf(useSession()).latest.value.get(suite.id);
  return (
    <div class={`suite-row ${isShort.value ? 'compact' : ''}`}>
      <span class="suite-row-name truncate">
        <PageText text={suite.name} />
      </span>{' '}
      <span class="suite-row-note muted truncate">
        {plural(suite.steps.length, 'step')}
        {suite.snapshot && ', snapshot'}
      </span>{' '}
      {suite.needsApproval ? (
        <Badge
          tone="warning"
          icon={ShieldQuestion}
          label="Imported"
          hint="Imported: shows its steps before its first run"
        />
      ) : (
        run && !isOutdated(run, suite) && <Badge {...STATUS_BADGES[run.report.status]} />
      )}
    </div>
  );
}

export function NoSuites(): JSX.Element | null {
  const { site, state } = suitesViewStore(useSession());
  const { suites, isLoaded, problem } = state.value;
  if (!isLoaded || problem || suites.length > 0) return null;
  if (!site.value) return <Placeholder text="Suites belong to a site. Open one in this tab." />;
  return (
    <Placeholder text="A suite repeats calls and checks their results. Run a tool and choose Save to suite, select calls in the Calls view, or import a suites or webmcp-evals file.">
      <ChooseToolButton />
    </Placeholder>
  );
}

export function SuiteList(): JSX.Element {
  const { state, suite, select, isSuiteOpen } = suitesViewStore(useSession());
  const { suites, problem } = state.value;
  return (
    <>
      <SuitesToolbar />
      <SitePicker />
      {problem && (
        <Notice tone="danger" title="The suites could not be read.">
          {problem}
        </Notice>
      )}
      {isNarrow.value && <NoSuites />}
      {suites.length > 0 && (
        <Listbox
          label="Suites"
          items={suites}
          keyOf={({ id }) => id}
          rowHeight={isShort.value ? 24 : 44}
          render={(item) => <SuiteRow suite={item} />}
          selectedKey={suite.value?.id}
          onSelect={({ id }) => select(id)}
          onOpen={({ id }) => {
            select(id);
            isSuiteOpen.value = true;
          }}
        />
      )}
    </>
  );
}
