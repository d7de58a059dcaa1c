import type { JSX } from 'preact';
import { describeCoverage } from '../../core/audit/report.ts';
import type { Summary } from '../../core/audit/summary.ts';
import { plural } from '../../core/text/format.ts';
import { auditViewStore } from '../../state/audit/view-store.ts';
import { toolsViewStore } from '../../state/tools/view-store.ts';
import { useSession } from '../context.ts';
import { BackButton } from '../parts/buttons.tsx';
import { lazy } from '../parts/lazy.tsx';
import { Listbox } from '../parts/listbox.tsx';
import { Notice } from '../parts/notice.tsx';
import { NoMatch, Placeholder } from '../parts/placeholder.tsx';
import { SplitView } from '../parts/split-view.tsx';
import { ChooseToolButton } from '../tools/choose-tool.tsx';
import { ListControls, VerdictBar } from './audit-toolbar.tsx';
import { FindingCards } from './finding-cards.tsx';
import { FindingRow, Label } from './finding-row.tsx';
import { Footnotes } from './footnotes.tsx';
import { ToolCostsPane } from './tool-costs-pane.tsx';

const SiteBar = lazy(async () => (await import('../site/site-bar.tsx')).SiteBar);

function NoFindings({ findings, verdict, toolCount, calls }: Summary): JSX.Element {
  const { filter } = auditViewStore(useSession());
  function clear(): void {
    filter.value = '';
  }
  if (findings.length > 0) return <NoMatch text="No finding matches the filter." onClear={clear} />;
  if (verdict === 'incomplete')
    return <Placeholder text="Nothing was found, but not everything could be inspected." />;
  const text = `Nothing to fix. ${describeCoverage(toolCount, calls.length)}.`;
  if (calls.length > 0) return <Placeholder text={text} />;
  return (
    <Placeholder text={`${text} The audit never calls a tool: run some, and their results are judged too.`}>
      <ChooseToolButton />
    </Placeholder>
  );
}

function FindingList(): JSX.Element {
  const session = useSession();
  const { summary, failure, rows, grouping, selectedKey, open } = auditViewStore(session);
  const current = summary.value;
  if (failure.value) {
    return (
      <Notice tone="danger" title="The audit stopped early, so there is no verdict.">
        {failure.value}
      </Notice>
    );
  }
  if (!current)
    return <p class="placeholder auditing">Auditing {plural(session.frames.tools.value.length, 'tool')}…</p>;
  return (
    <>
      <VerdictBar summary={current} />
      {toolsViewStore(session).isWholeSite.value && <SiteBar />}
      <ListControls />
      {rows.value.length === 0 && <NoFindings {...current} />}
      <Listbox
        label="Findings"
        items={rows.value}
        keyOf={({ key }) => key}
        rowHeight={24}
        render={(row) => <FindingRow row={row} grouping={grouping.value} />}
        selectedKey={selectedKey.value}
        onSelect={({ key }) => {
          selectedKey.value = key;
        }}
        onOpen={({ key }) => open(key)}
      />
      <Footnotes summary={current} />
    </>
  );
}

function Detail(): JSX.Element {
  const { rows, grouping, selectedKey, isOpen } = auditViewStore(useSession());
  const back = (
    <BackButton
      label="All findings"
      onClick={() => {
        isOpen.value = false;
      }}
    />
  );
  if (selectedKey.value === undefined) return <ToolCostsPane back={back} />;
  const row = rows.value.find(({ key }) => key === selectedKey.value);
  return (
    <>
      <div class="toolbar detail-header">
        {back}
        <h2 class="truncate">
          {row ? (
            <Label finding={row.findings[0]} of={row.isGroup ? grouping.value : 'tool'} />
          ) : (
            'No longer listed'
          )}
        </h2>
      </div>
      <section key={selectedKey.value} class="pane stack" aria-label="Finding">
        {row ? (
          <FindingCards findings={row.findings} />
        ) : (
          <p class="placeholder">This was fixed, muted or filtered out.</p>
        )}
      </section>
    </>
  );
}

export function AuditView(): JSX.Element {
  const { isOpen } = auditViewStore(useSession());
  return <SplitView class="audit" isOpen={isOpen} list={<FindingList />} detail={<Detail />} />;
}
