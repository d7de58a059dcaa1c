import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { ariaShortcut, shortcutLabel } from './shortcuts.ts';

interface FilterBoxProps {
  label: string;
  text: Signal<string>;
  /** The letter that leads here, with Ctrl or Command. */
  shortcut?: string;
  onKeyDown?(event: KeyboardEvent): void;
}

export function FilterBox({ label, text, shortcut, onKeyDown }: FilterBoxProps): JSX.Element {
  return (
    <input
      type="search"
      class="grow filter"
      aria-label={label}
      aria-keyshortcuts={shortcut && ariaShortcut(shortcut)}
      placeholder={shortcut ? `Filter (${shortcutLabel(shortcut)})` : label}
      onKeyDown={onKeyDown}
      spellcheck={false}
      value={text.value}
      onInput={(event) => {
        text.value = event.currentTarget.value;
      }}
    />
  );
}
