import { type ReadonlySignal, useComputed } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { MANY_TOOLS } from '../../core/model/budgets.ts';
import { originLabel } from '../../core/model/frame-label.ts';
import type { Tool } from '../../core/model/tool.ts';
import { bestMatch, matcherFor } from '../../core/text/filter.ts';
import { formatCount, plural } from '../../core/text/format.ts';
import { toolsViewStore } from '../../state/tools/view-store.ts';
import { useSession } from '../context.ts';
import { CopyButton } from '../parts/buttons.tsx';
import { FilterBox } from '../parts/filter-box.tsx';
import { isShort } from '../parts/layout.ts';
import { lazy } from '../parts/lazy.tsx';
import { Listbox } from '../parts/listbox.tsx';
import { Notice } from '../parts/notice.tsx';
import { PageText } from '../parts/page-text.tsx';
import { NoMatch } from '../parts/placeholder.tsx';
import { ScopeSwitch } from '../site/scope-switch.tsx';
import { CHOOSE_KEY, focusAfterRender } from './choose-tool.tsx';
import { flagOf, LikelyHints, ToolBadges } from './tool-badges.tsx';

const SiteList = lazy(async () => (await import('../site/site-list.tsx')).SiteList);

function ToolRow({ tool }: { tool: Tool }): JSX.Element {
  const counts = useSession().timeline.counts.value.get(tool.key);
  return (
    <div class={`tool-row ${flagOf(tool)} ${isShort.value ? 'compact' : ''}`}>
      <span class="tool-name mono truncate">
        <PageText text={tool.name} />
      </span>{' '}
      {counts && (
        <span class="tool-counts muted">
          {plural(counts.calls, 'call')}
          {counts.failures > 0 && <span class="failures">, {formatCount(counts.failures)} failed</span>}
        </span>
      )}{' '}
      <span class="tool-summary">
        <ToolBadges tool={tool} inList />
        <span class="tool-blurb muted truncate">
          <PageText text={tool.description.slice(0, 120).toWellFormed()} />
        </span>
        <LikelyHints tool={tool} />
      </span>
      {tool.frame.frameId !== 0 && (
        <span class="visually-hidden">
          in frame <PageText text={`${tool.frame.label}, ${originLabel(tool.frame.origin)}`} />
        </span>
      )}
    </div>
  );
}

function frameHeadings(tools: readonly Tool[]): Map<number, ComponentChildren> {
  const headings = new Map<number, ComponentChildren>();
  if (tools.at(-1)?.frame.frameId === 0) return headings;
  tools.forEach(({ frame }, index) => {
    if (frame === tools[index - 1]?.frame) return;
    const host = URL.parse(frame.origin)?.host ?? 'opaque origin';
    headings.set(
      index,
      <PageText text={frame.label.startsWith(host) ? frame.label : `${frame.label} · ${host}`} />,
    );
  });
  return headings;
}

const keyOf = (tool: Tool): string => tool.key;
const renderRow = (tool: Tool): JSX.Element => <ToolRow tool={tool} />;

function Rows({ shown }: { shown: ReadonlySignal<readonly Tool[]> }): JSX.Element {
  const { selection, selectTool, openTool } = toolsViewStore(useSession());
  return (
    <Listbox
      label="Tools"
      items={shown.value}
      keyOf={keyOf}
      rowHeight={isShort.value ? 24 : 44}
      render={renderRow}
      headings={frameHeadings(shown.value)}
      selectedKey={selection.value?.tool.key}
      onSelect={selectTool}
      onOpen={openTool}
    />
  );
}

/** The list's changes reach the rows and two texts, and draw nothing else again. */
export function ToolList(): JSX.Element {
  const session = useSession();
  const { toolFilter, isWholeSite, siteTools, selectTool, openTool } = toolsViewStore(session);
  const tools = useComputed(() => ((isWholeSite.value && siteTools.value) || session.frames).tools.value);
  const shown = useComputed(() => {
    if (!toolFilter.value) return tools.value;
    const matches = matcherFor(toolFilter.value);
    return tools.value.filter(({ name, title, description }) => matches([name, title, description]));
  });
  const total = useComputed(() => {
    const all = plural(tools.value.length, 'tool');
    return shown.value.length < tools.value.length ? `${formatCount(shown.value.length)} of ${all}` : all;
  });
  const size = useComputed(() => formatCount(tools.value.reduce((sum, tool) => sum + tool.size, 0)));
  const showsNone = useComputed(() => shown.value.length === 0).value;
  const hasMany = useComputed(() => !isWholeSite.value && tools.value.length > MANY_TOOLS).value;

  function onFilterKey(event: KeyboardEvent): void {
    if (event.isComposing || event.ctrlKey || event.metaKey) return;
    const tool = ['Enter', 'ArrowDown'].includes(event.key) && bestMatch(shown.value, toolFilter.value);
    if (!tool) return;
    event.preventDefault();
    const opens = event.key === 'Enter';
    (opens ? openTool : selectTool)(tool);
    // Not a field or Run, where one more Enter would call the tool.
    focusAfterRender(opens ? '.split-detail' : '.split-list .listbox');
  }

  return (
    <>
      <div class="toolbar">
        <FilterBox label="Filter tools" text={toolFilter} shortcut={CHOOSE_KEY} onKeyDown={onFilterKey} />
        <span class="tool-total muted">{total}</span>
        <ScopeSwitch />
        <CopyButton
          label="Copy all tools as JSON"
          text={async () => (await import('../../core/export/export-tools.ts')).exportTools(tools.value)}
        />
      </div>
      {showsNone && (
        <NoMatch
          text="No tool matches the filter."
          onClear={() => {
            toolFilter.value = '';
          }}
        />
      )}
      {isWholeSite.value ? <SiteList shown={shown} /> : <Rows shown={shown} />}
      {hasMany && (
        <Notice tone="warning" title="Many tools.">
          {size} characters in all. Agents choose worse past {MANY_TOOLS} tools, and some ignore the page.
        </Notice>
      )}
    </>
  );
}
