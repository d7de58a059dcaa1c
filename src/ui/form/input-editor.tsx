import type { JSX } from 'preact';
import type { Draft } from '../../state/draft.ts';

export function InputEditor({ draft }: { draft: Draft }): JSX.Element {
  return (
    <textarea
      aria-label="Input as JSON"
      value={draft.text.value}
      onInput={(event) => {
        draft.text.value = event.currentTarget.value;
      }}
    />
  );
}
