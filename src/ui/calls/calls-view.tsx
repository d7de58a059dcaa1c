import './calls.css';
import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { LIMITS } from '../../core/model/limits.ts';
import { formatCount, plural } from '../../core/text/format.ts';
import { pickingOf } from '../../state/calls/picking.ts';
import { callsViewStore } from '../../state/calls/view-store.ts';
import { useSession } from '../context.ts';
import { BackButton } from '../parts/buttons.tsx';
import { isShort } from '../parts/layout.ts';
import { Listbox } from '../parts/listbox.tsx';
import { Notice } from '../parts/notice.tsx';
import { NoMatch, Placeholder } from '../parts/placeholder.tsx';
import { SplitView } from '../parts/split-view.tsx';
import { ChooseToolButton } from '../tools/choose-tool.tsx';
import { CallDetail } from './call-detail.tsx';
import { CallsToolbar } from './calls-toolbar.tsx';
import { ChangeDetail } from './change-detail.tsx';
import { EntryRow } from './entry-row.tsx';
import { PickableRow, PickBar } from './picking.tsx';

function NoEntries(): JSX.Element {
  const session = useSession();
  const { text, status } = callsViewStore(session);
  function clear(): void {
    text.value = '';
    status.value = 'all';
  }
  if (session.timeline.entries.value.length > 0)
    return <NoMatch text="Nothing matches the filter." onClear={clear} />;
  return (
    <Placeholder text="Calls by you, the page or an agent appear here, along with changes to the tools.">
      <ChooseToolButton />
    </Placeholder>
  );
}

function EntryList(): JSX.Element {
  const session = useSession();
  const { shown, selectedId, open } = callsViewStore(session);
  const { dropped } = session.timeline;
  const picking = pickingOf(session);
  const picked = picking.ids.value;
  return (
    <>
      <CallsToolbar />
      {picked && <PickBar picked={picked} />}
      {dropped.value > 0 && (
        <Notice tone="neutral" title={`${plural(dropped.value, 'older record')} dropped.`}>
          A panel keeps {formatCount(LIMITS.panelLog.entries)} and a page{' '}
          {formatCount(LIMITS.documentLog.entries)}, fewer if they are large.
        </Notice>
      )}
      {shown.value.length === 0 && <NoEntries />}
      <Listbox
        label="Timeline"
        items={shown.value}
        keyOf={({ id }) => id}
        rowHeight={isShort.value ? 24 : 44}
        render={(entry) =>
          picked ? <PickableRow entry={entry} isPicked={picked.has(entry.id)} /> : <EntryRow entry={entry} />
        }
        checkedKeys={picked}
        selectedKey={selectedId.value}
        onSelect={({ id }) => {
          selectedId.value = id;
        }}
        onOpen={(entry) => {
          if (!picked) return open(entry.id);
          selectedId.value = entry.id;
          picking.toggle(entry);
        }}
        followsEnd
      />
    </>
  );
}

function SelectedEntry(): JSX.Element {
  const session = useSession();
  const { selectedId, isOpen } = callsViewStore(session);
  const entry = useComputed(() =>
    session.timeline.entries.value.findLast(({ id }) => id === selectedId.value),
  ).value;
  const back = (
    <BackButton
      label="All calls"
      onClick={() => {
        isOpen.value = false;
      }}
    />
  );
  if (entry?.type === 'call') return <CallDetail key={entry.id} call={entry} back={back} />;
  if (entry) return <ChangeDetail key={entry.id} entry={entry} back={back} />;
  return (
    <p class="placeholder">
      {back} Select a call to see its input, its result and what happened while it ran.
    </p>
  );
}

export function CallsView(): JSX.Element {
  const { isOpen } = callsViewStore(useSession());
  return <SplitView class="calls" isOpen={isOpen} list={<EntryList />} detail={<SelectedEntry />} />;
}
