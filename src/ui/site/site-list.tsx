import type { ReadonlySignal } from '@preact/signals';
import { BookmarkCheck, Play } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Tool } from '../../core/model/tool.ts';
import { keyOfTool } from '../../core/site/memory.ts';
import { coveredToolsOf } from '../../state/site/coverage.ts';
import { toolsViewStore } from '../../state/tools/view-store.ts';
import { useSession } from '../context.ts';
import { isShort } from '../parts/layout.ts';
import { Listbox } from '../parts/listbox.tsx';
import { Badge } from '../parts/notice.tsx';
import { PageText } from '../parts/page-text.tsx';
import { flagOf, ToolBadges } from '../tools/tool-badges.tsx';
import { describeRoute } from './route-name.ts';
import { SiteBar } from './site-bar.tsx';

function SiteRow({ tool }: { tool: Tool }): JSX.Element {
  const { places = [], wasCalled, isInSuite } = coveredToolsOf(useSession()).value.get(keyOfTool(tool)) ?? {};
  return (
    <div class={`tool-row site-row ${flagOf(tool)} ${isShort.value ? 'compact' : ''}`}>
      <span class="tool-name mono truncate">
        <PageText text={tool.name} />
      </span>{' '}
      <span class="site-marks">
        {wasCalled && <Badge tone="neutral" icon={Play} label="called" />}{' '}
        {isInSuite && <Badge tone="neutral" icon={BookmarkCheck} label="in a suite" />}
      </span>{' '}
      <span class="tool-summary">
        <ToolBadges tool={tool} inList />{' '}
        <span class="tool-blurb mono muted truncate">
          <PageText text={places.map(describeRoute).join(', ')} />
        </span>
      </span>
    </div>
  );
}

const renderRow = (tool: Tool): JSX.Element => <SiteRow tool={tool} />;

/** Every tool that the site has shown, with its routes in place of its description. */
export function SiteList({ shown }: { shown: ReadonlySignal<readonly Tool[]> }): JSX.Element {
  const { selection, selectTool, openTool } = toolsViewStore(useSession());
  return (
    <>
      <SiteBar />
      <Listbox
        label="Tools"
        items={shown.value}
        keyOf={keyOfTool}
        rowHeight={isShort.value ? 24 : 44}
        render={renderRow}
        selectedKey={selection.value && keyOfTool(selection.value.tool)}
        onSelect={selectTool}
        onOpen={openTool}
      />
    </>
  );
}
