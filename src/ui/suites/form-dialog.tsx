import './dialogs.css';
import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';
import { Modal } from '../parts/modal.tsx';
import { PageText } from '../parts/page-text.tsx';
import { singlePress } from '../parts/single-press.ts';

interface FormDialogProps {
  title: string;
  action: string;
  /** If it rejects, the dialog stays open and shows why. */
  onSubmit(): void | Promise<void>;
  onClose(): void;
  /** For a question that Enter must not answer by accident. */
  focusesCancel?: boolean;
  children: ComponentChildren;
}

export function FormDialog({
  title,
  action,
  onSubmit,
  onClose,
  focusesCancel,
  children,
}: FormDialogProps): JSX.Element {
  const id = useId();
  const error = useSignal('');
  const isBusy = useSignal(false);

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    if (isBusy.value) return;
    isBusy.value = true;
    try {
      await onSubmit();
      onClose();
    } catch (caught) {
      error.value = (caught as Error).message;
    }
    isBusy.value = false;
  }

  return (
    <Modal class="form-dialog" aria-labelledby={id} onCancel={onClose}>
      <form onSubmit={submit}>
        <h2 id={id}>
          <PageText text={title} />
        </h2>
        <div class="form-dialog-body stack">{children}</div>
        {error.value && (
          <p class="notice danger" role="alert">
            <PageText text={error.value} />
          </p>
        )}
        <div class="row confirm-actions">
          <button type="button" autofocus={focusesCancel} onClick={onClose}>
            Cancel
          </button>
          <button type="submit" class="primary" {...singlePress()}>
            {action}
          </button>
        </div>
      </form>
    </Modal>
  );
}
