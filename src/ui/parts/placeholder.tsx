import type { ComponentChildren, JSX } from 'preact';

/** Why a view is empty, above the buttons that lead on. */
export function Placeholder({ text, children }: { text: string; children?: ComponentChildren }): JSX.Element {
  return (
    <div class="placeholder stack">
      <p>{text}</p>
      {children && <div class="row wrap">{children}</div>}
    </div>
  );
}

export function NoMatch({ text, onClear }: { text: string; onClear(): void }): JSX.Element {
  return (
    <Placeholder text={text}>
      <button type="button" onClick={onClear}>
        Reset the filter
      </button>
    </Placeholder>
  );
}
