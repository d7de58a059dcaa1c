import './tool-detail.css';
import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { heldFields } from '../../core/model/frame.ts';
import type { Tool } from '../../core/model/tool.ts';
import { toolsViewStore } from '../../state/tools/view-store.ts';
import { workbenchOf } from '../../state/tools/workbench.ts';
import { useSession } from '../context.ts';
import { isEnterInOneLineField } from '../form/enter-key.ts';
import { InputEditor } from '../form/input-editor.tsx';
import { isNarrow } from '../parts/layout.ts';
import { lazy } from '../parts/lazy.tsx';
import { Splitter } from '../parts/splitter.tsx';
import { ProbeButton } from '../probes/probe-button.tsx';
import { RunPane } from './run-pane.tsx';
import { DefinitionDetails } from './tool-definition.tsx';
import { ToolHeader, ToolSummary } from './tool-header.tsx';

const ToolRoutes = lazy(async () => (await import('../site/tool-routes.tsx')).ToolRoutes);
const Presets = lazy(async () => (await import('../suites/presets.tsx')).Presets);

/** The form's share of the room, for every tool until the panel closes. Each layout has its own. */
const FORM_SHARES = {
  stacked: signal<number | undefined>(undefined),
  beside: signal<number | undefined>(undefined),
};

/** A component of its own, so that a drag draws neither pane again. */
function Panes({ form, run }: { form: JSX.Element; run: JSX.Element }): JSX.Element {
  const share = isNarrow.value ? FORM_SHARES.stacked : FORM_SHARES.beside;
  const isResized = share.value !== undefined;
  return (
    <div
      class={isResized ? 'tool-detail resized' : 'tool-detail'}
      style={isResized ? { '--form-share': `${share.value}%` } : undefined}
    >
      {form}
      <Splitter label="Size of the form" isStacked={isNarrow.value} share={share} />
      {run}
    </div>
  );
}

export function ToolDetail({ tool, isGone }: { tool: Tool; isGone: boolean }): JSX.Element {
  const session = useSession();
  const isWholeSite = toolsViewStore(session).isWholeSite.value;
  const workbench = workbenchOf(session, tool);
  const { draft } = workbench;
  useLayoutEffect(() => draft.setSchema(tool.inputSchema), [draft, tool.inputSchema]);
  useLayoutEffect(
    () =>
      session.frames.all.subscribe((frames) =>
        draft.setHeldKeys(heldFields(tool, frames).map(({ name }) => name)),
      ),
    [session, draft, tool],
  );

  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey || isEnterInOneLineField(event))) return;
      // Also while the question is open, so that the shortcut can never press one of its buttons.
      event.preventDefault();
      if (!event.repeat && !isGone && !document.querySelector('dialog[open]')) void workbench.run(tool);
    };
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, [workbench, tool, isGone]);

  const form = (
    <div class="tool-main">
      <ToolHeader tool={tool} />
      <div class="pane stack">
        {isWholeSite && <ToolRoutes tool={tool} isGone={isGone} />}
        <ToolSummary tool={tool} isGone={isGone && !isWholeSite} />
        <InputEditor draft={draft} />
        <Presets key={tool.key} tool={tool} draft={draft} />
        <ProbeButton tool={tool} isGone={isGone} />
        <DefinitionDetails tool={tool} />
      </div>
    </div>
  );
  return <Panes form={form} run={<RunPane tool={tool} isGone={isGone} workbench={workbench} />} />;
}
