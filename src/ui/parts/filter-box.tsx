import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';

export function FilterBox({ label, text }: { label: string; text: Signal<string> }): JSX.Element {
  return (
    <input
      type="search"
      class="grow filter"
      aria-label={label}
      placeholder={label}
      spellcheck={false}
      value={text.value}
      onInput={(event) => {
        text.value = event.currentTarget.value;
      }}
    />
  );
}
