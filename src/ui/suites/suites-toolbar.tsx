import { useSignal } from '@preact/signals';
import { Download, ListVideo, Plus, Upload } from 'lucide-preact';
import type { JSX, TargetedEvent } from 'preact';
import { useRef } from 'preact/hooks';
import { suiteRunsOf } from '../../state/suites/runs.ts';
import { suiteStarterOf } from '../../state/suites/start.ts';
import { suitesViewStore } from '../../state/suites/view-store.ts';
import { useSession } from '../context.ts';
import { IconButton } from '../parts/buttons.tsx';
import { isNarrow } from '../parts/layout.ts';
import { lazy } from '../parts/lazy.tsx';
import { singlePress } from '../parts/single-press.ts';
import { StopButton } from './run-bar.tsx';
import { UndoButton } from './undo-button.tsx';

const ExportDialog = lazy(async () => (await import('./export-dialog.tsx')).ExportDialog);

export function SuitesToolbar(): JSX.Element {
  const session = useSession();
  const store = suitesViewStore(session);
  const runs = suiteRunsOf(session);
  const starter = suiteStarterOf(session);
  const { suites, mutedRules } = store.state.value;
  const ids = suites.map(({ id }) => id);
  const picker = useRef<HTMLInputElement>(null);
  const isExporting = useSignal(false);
  const hasSite = store.site.value !== '';

  function importPicked({ currentTarget: input }: TargetedEvent<HTMLInputElement>): void {
    const [file] = input.files ?? [];
    // Otherwise picking the same file again, once mended, would not count as a change.
    input.value = '';
    if (file) void store.importFrom(file);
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
        aria-disabled={runs.isRunning.value}
        {...singlePress(() => starter.start(ids))}
      >
        <ListVideo aria-hidden />
        Run all
      </button>
      {/* Otherwise the suite's own Stop is on show. */}
      {(isNarrow.value || suites.length === 0) && <StopButton />}
      <span class="grow" />
      <UndoButton />
      <IconButton label="New suite" icon={Plus} disabled={!hasSite} onClick={store.create} />
      <IconButton
        label="Import"
        caption="Import"
        icon={Upload}
        disabled={!hasSite}
        onClick={() => picker.current?.click()}
      />
      <IconButton
        label="Export"
        caption="Export"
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
