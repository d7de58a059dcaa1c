import { useSignal } from '@preact/signals';
import { BookmarkPlus, Check } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Call } from '../../core/model/call.ts';
import { lazy } from '../parts/lazy.tsx';

const SaveDialog = lazy(async () => (await import('./save-dialog.tsx')).SaveDialog);

interface SaveToSuiteProps {
  calls: readonly Call[];
  /** What was asked of the model that made the calls. */
  prompt?: string;
  /** What the steps must expect, where the calls did otherwise. */
  expect?: 'success' | 'failure';
  /** Without a border, as beside a heading. */
  quiet?: boolean;
  onSaved?(): void;
}

/** A button that saves calls as steps of a suite, through a dialog. */
export function SaveToSuite({ calls, prompt, expect, quiet, onSaved }: SaveToSuiteProps): JSX.Element {
  // The dialog keeps the calls that it was opened with, whatever arrives meanwhile.
  const offered = useSignal<readonly Call[] | undefined>(undefined);
  const lastSaved = useSignal<string | undefined>(undefined);
  const isSaved = lastSaved.value !== undefined && lastSaved.value === calls.at(-1)?.id;
  const Icon = isSaved ? Check : BookmarkPlus;
  return (
    <>
      <button
        type="button"
        class={quiet ? 'quiet' : undefined}
        disabled={calls.length === 0}
        onClick={() => {
          offered.value = calls;
        }}
      >
        <Icon aria-hidden />
        Save to suite
      </button>
      <span class="visually-hidden" aria-live="polite">
        {isSaved && 'Saved to the suite'}
      </span>
      {offered.value && (
        <SaveDialog
          calls={offered.value}
          prompt={prompt}
          expect={expect}
          onSaved={() => {
            lastSaved.value = offered.value?.at(-1)?.id;
            onSaved?.();
          }}
          onClose={() => {
            offered.value = undefined;
          }}
        />
      )}
    </>
  );
}
