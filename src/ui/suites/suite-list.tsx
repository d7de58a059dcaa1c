import { useSignal } from '@preact/signals';
import { Download, ListVideo, Plus, ShieldQuestion, Square, Upload } from 'lucide-preact';
import type { JSX, TargetedEvent } from 'preact';
import { useRef } from 'preact/hooks';
import { plural } from '../../core/format.ts';
import { originLabel } from '../../core/frame-label.ts';
import { addSuites, newSuite } from '../../core/suites/edits.ts';
import type { StoredSuite } from '../../core/suites/suite.ts';
import { storedSites } from '../../state/site-store.ts';
import { suiteRunsOf } from '../../state/suite-runs.ts';
import { suiteStarterOf } from '../../state/suite-start.ts';
import { SETTINGS, suitesBrowserOf } from '../../state/suites-browser.ts';
import { useSession } from '../context.ts';
import { IconButton } from '../parts/buttons.tsx';
import { isShort } from '../parts/layout.ts';
import { lazy } from '../parts/lazy.tsx';
import { Listbox } from '../parts/listbox.tsx';
import { Badge, Notice } from '../parts/notice.tsx';
import { PageText } from '../parts/page-text.tsx';
import { Select } from './select.tsx';
import { STATUS_BADGES } from './status.ts';
import { UndoButton } from './undo-button.tsx';

const ExportDialog = lazy(async () => (await import('./export-dialog.tsx')).ExportDialog);

function Toolbar(): JSX.Element {
  const session = useSession();
  const browser = suitesBrowserOf(session);
  const runs = suiteRunsOf(session);
  const starter = suiteStarterOf(session);
  const { suites, mutedRules } = browser.state.value;
  const ids = suites.map(({ id }) => id);
  const picker = useRef<HTMLInputElement>(null);
  const isExporting = useSignal(false);
  const hasSite = browser.site.value !== '';

  async function create(): Promise<void> {
    const suite = newSuite({ name: 'New suite', steps: [] });
    if (!(await browser.edit('adding the suite', addSuites([suite])))) return;
    browser.select(suite.id);
    browser.openPart(SETTINGS);
    browser.isSuiteOpen.value = true;
  }
  function importPicked({ currentTarget: input }: TargetedEvent<HTMLInputElement>): void {
    const [file] = input.files ?? [];
    // Otherwise picking the same file again, once mended, would not count as a change.
    input.value = '';
    if (file) void browser.importFrom(file);
  }
  async function openExport(): Promise<void> {
    isExporting.value = await starter.settle(ids);
  }

  return (
    <div class="toolbar">
      <button
        type="button"
        class="quiet"
        disabled={ids.length === 0}
        onClick={() => (runs.isRunning.value ? runs.stop() : starter.start(ids))}
      >
        {runs.isRunning.value ? <Square aria-hidden /> : <ListVideo aria-hidden />}
        {runs.isRunning.value ? 'Stop all' : 'Run all'}
      </button>
      <span class="grow" />
      <UndoButton />
      <IconButton label="New suite" icon={Plus} disabled={!hasSite} onClick={create} />
      <IconButton label="Import" icon={Upload} disabled={!hasSite} onClick={() => picker.current?.click()} />
      <IconButton
        label="Export"
        icon={Download}
        disabled={ids.length + mutedRules.length === 0}
        onClick={openExport}
      />
      <input ref={picker} type="file" accept=".json,application/json" hidden onChange={importPicked} />
      {isExporting.value && (
        <ExportDialog
          onClose={() => {
            isExporting.value = false;
          }}
        />
      )}
    </div>
  );
}

/** Another site's suites can be run on this tab, as staging's on production. */
function SitePicker(): JSX.Element | null {
  const session = useSession();
  const { site } = suitesBrowserOf(session);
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
  const report = suiteRunsOf(useSession()).latest.value.get(suite.id)?.report;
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
        report && <Badge {...STATUS_BADGES[report.status]} />
      )}
    </div>
  );
}

export function SuiteList(): JSX.Element {
  const { site, state, suite, select, isSuiteOpen } = suitesBrowserOf(useSession());
  const { suites, isLoaded, problem } = state.value;
  return (
    <>
      <Toolbar />
      <SitePicker />
      {problem && (
        <Notice tone="danger" title="The suites could not be read.">
          {problem}
        </Notice>
      )}
      {isLoaded && !problem && suites.length === 0 && (
        <p class="placeholder">
          {site.value
            ? 'A suite repeats calls and checks their results. Run a tool and choose Save to suite, select calls in the Calls view, or import a suites or webmcp-evals file.'
            : 'Suites belong to a site. Open one in this tab.'}
        </p>
      )}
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
