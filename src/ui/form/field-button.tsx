import type { ComponentChildren, JSX } from 'preact';

interface Props {
  label: string;
  /** A class to find it by when the focus must move to it. */
  action?: string;
  pressed?: boolean;
  /** It stays focusable, so that the focus is not lost when an item reaches the end of its list. */
  disabled?: boolean;
  onClick(): void;
  children: ComponentChildren;
}

export function FieldButton({
  label,
  action = '',
  pressed,
  disabled,
  onClick,
  children,
}: Props): JSX.Element {
  return (
    <button
      type="button"
      class={`quiet field-button ${action}`}
      aria-label={label}
      title={label}
      aria-pressed={pressed}
      aria-disabled={disabled}
      onClick={disabled ? undefined : onClick}
    >
      {children}
    </button>
  );
}
