import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

interface ModalProps {
  class?: string;
  role?: 'alertdialog';
  'aria-labelledby': string;
  'aria-describedby'?: string;
  onCancel(): void;
  children: ComponentChildren;
}

/** Open while it is rendered. The focus then goes back to where it was. */
export function Modal(props: ModalProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const opener = document.activeElement;
    const element = dialog.current;
    element?.showModal();
    return () => {
      element?.close();
      if (opener instanceof HTMLElement) opener.focus();
    };
  }, []);
  return (
    <dialog
      ref={dialog}
      {...props}
      // DevTools would take Escape for its drawer.
      onKeyDown={(event) => event.key === 'Escape' && event.stopPropagation()}
    />
  );
}
