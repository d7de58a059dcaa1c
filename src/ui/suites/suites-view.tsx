import type { JSX } from 'preact';

export function SuitesView(): JSX.Element {
  return <p class="placeholder">This view is not built yet.</p>;
}
