import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { MaskOptions } from '../../core/secrets/masker.ts';
import { createMaskLog, type MaskedValue, NO_MASK_CHOICES } from '../../core/secrets/review.ts';
import { knownSecretsOf } from '../../state/calls/known-secrets.ts';
import { useSession } from '../context.ts';
import { FormDialog } from '../suites/form-dialog.tsx';
import { download } from './download.ts';
import { MaskReview } from './mask-review.tsx';

export interface MaskedFile {
  name: string;
  type?: string;
  /** Must hold on to its data, so that the file is the one that was reviewed. */
  write(masking: MaskOptions): string;
}

interface Draft {
  text: string;
  masked: MaskedValue[];
}

function draftOf(file: MaskedFile, known: readonly string[]): Draft {
  const log = createMaskLog();
  return { text: file.write({ known, onMask: log.note }), masked: log.values() };
}

interface PendingExport {
  file: MaskedFile;
  known: string[];
  draft: Draft;
}

function ReviewDialog({ file, known, draft, onClose }: PendingExport & { onClose(): void }): JSX.Element {
  const { timeline } = useSession();
  const choices = useSignal(NO_MASK_CHOICES);
  const { kept, added } = choices.value;
  const { text, masked } = useMemo(
    () => (added.length > 0 ? draftOf(file, [...known, ...added]) : draft),
    [added],
  );

  function save(): void {
    download(
      file.name,
      kept.length > 0 ? file.write({ known: [...known, ...added], kept }) : text,
      file.type,
    );
    timeline.rememberSecrets(added.filter((value) => !kept.includes(value)));
  }

  return (
    <FormDialog title={`Export ${file.name}`} action="Download" onSubmit={save} onClose={onClose}>
      <MaskReview
        masked={masked}
        choices={choices.value}
        onChange={(changed) => {
          choices.value = changed;
        }}
      />
    </FormDialog>
  );
}

/** Downloads a file at once if it has nothing to mask, and else shows what will be masked first. */
export function useMaskedExport(): { start(file: MaskedFile): void; dialog: JSX.Element | undefined } {
  const session = useSession();
  const pending = useSignal<PendingExport | undefined>(undefined);
  const close = (): void => {
    pending.value = undefined;
  };
  return {
    start(file) {
      const known = knownSecretsOf(session);
      const draft = draftOf(file, known);
      if (draft.masked.length > 0) pending.value = { file, known, draft };
      else download(file.name, draft.text, file.type);
    },
    dialog: pending.value && <ReviewDialog {...pending.value} onClose={close} />,
  };
}
