import type { ComponentChildren, JSX } from 'preact';
import { singlePress } from '../parts/single-press.ts';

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
  const press = disabled ? undefined : onClick;
  // After one press another button stands here, which a double click would hit. Only a toggle stays.
  const handlers = pressed === undefined ? singlePress(press) : { onClick: press };
  return (
    <button
      type="button"
      class={`quiet field-button ${action}`}
      aria-label={label}
      title={label}
      aria-pressed={pressed}
      aria-disabled={disabled}
      {...handlers}
    >
      {children}
    </button>
  );
}
