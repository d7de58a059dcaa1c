import { useSignal } from '@preact/signals';
import { FlaskConical } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Tool } from '../../core/model/tool.ts';
import { lazy } from '../parts/lazy.tsx';

const ProbeDialog = lazy(async () => (await import('./probe-dialog.tsx')).ProbeDialog);

export function ProbeButton({ tool, isGone }: { tool: Tool; isGone: boolean }): JSX.Element {
  // The dialog keeps the definition that it was opened with, since that is what the person agrees to.
  const offered = useSignal<Tool | undefined>(undefined);
  return (
    <div class="row">
      <button
        type="button"
        aria-haspopup="dialog"
        aria-disabled={isGone}
        onClick={() => {
          if (!isGone) offered.value = tool;
        }}
      >
        <FlaskConical aria-hidden />
        Probe
      </button>
      <span class="muted">Try valid and invalid inputs, made from the schema.</span>
      {offered.value && (
        <ProbeDialog
          tool={offered.value}
          onClose={() => {
            offered.value = undefined;
          }}
        />
      )}
    </div>
  );
}
