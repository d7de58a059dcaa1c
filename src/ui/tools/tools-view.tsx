import './tools.css';
import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { plural } from '../../core/text/format.ts';
import { toolsViewStore } from '../../state/tools/view-store.ts';
import { useSession } from '../context.ts';
import { ErrorBoundary } from '../parts/error-boundary.tsx';
import { lazy } from '../parts/lazy.tsx';
import { Placeholder } from '../parts/placeholder.tsx';
import { SplitView } from '../parts/split-view.tsx';
import { ScopeSwitch } from '../site/scope-switch.tsx';
import { ChooseToolButton } from './choose-tool.tsx';
import { ToolList } from './tool-list.tsx';

const ToolDetail = lazy(async () => (await import('./tool-detail.tsx')).ToolDetail);
const EmptyState = lazy(async () => (await import('./advice.tsx')).EmptyState, { waitsForPreload: true });
const ListNotes = lazy(async () => (await import('./advice.tsx')).ListNotes, { waitsForPreload: true });

/** How long the page may take to answer before the advice is loaded anyway, in milliseconds. */
const SLOW_ANSWER = 200;

/** Loads the advice once the page's first answer is drawn, whether or not that calls for any. */
function useAdvice(): void {
  const { status } = useSession().frames;
  const isConnecting = useComputed(() => status.value.access === 'connecting').value;
  useEffect(() => {
    const load = (): void => {
      EmptyState.preload();
      ListNotes.preload();
    };
    const timer = setTimeout(load, isConnecting ? SLOW_ANSWER : 0);
    return () => clearTimeout(timer);
  }, [isConnecting]);
}

function SelectedTool(): JSX.Element {
  const selection = toolsViewStore(useSession()).selection.value;
  if (!selection)
    return (
      <Placeholder text="Select a tool to see its definition and run it.">
        <ChooseToolButton />
      </Placeholder>
    );
  return (
    <ErrorBoundary key={selection.tool.key}>
      <ToolDetail tool={selection.tool} isGone={selection.isGone} />
    </ErrorBoundary>
  );
}

function SiteOffer({ count }: { count: number }): JSX.Element {
  return (
    <div class="toolbar site-offer">
      <span class="grow muted">The site has shown {plural(count, 'tool')} before.</span>
      <ScopeSwitch />
    </div>
  );
}

export function ToolsView(): JSX.Element {
  const session = useSession();
  const { isToolOpen, selection, isWholeSite, siteTools } = toolsViewStore(session);
  const hasTools = useComputed(() => session.frames.tools.value.length > 0).value;
  // Read only on a page without tools, so that no change to a list pays for it.
  const siteCount = useComputed(() =>
    session.frames.tools.value.length > 0 ? 0 : (siteTools.value?.tools.value.length ?? 0),
  ).value;
  const hasList = hasTools || (isWholeSite.value && siteCount > 0);
  const hasSelection = useComputed(() => selection.value !== undefined).value;
  useAdvice();
  useEffect(() => {
    if (hasTools) requestIdleCallback(ToolDetail.preload);
  }, [hasTools]);

  return (
    <SplitView
      class={hasList || hasSelection ? '' : 'list-only'}
      isOpen={isToolOpen}
      list={
        <>
          {hasList ? <ToolList /> : <EmptyState />}
          {!hasList && siteCount > 0 && <SiteOffer count={siteCount} />}
          <ListNotes hasTools={hasTools} />
        </>
      }
      detail={<SelectedTool />}
    />
  );
}
