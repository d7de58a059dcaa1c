import type { JSX } from 'preact';

export function AuditView(): JSX.Element {
  return <p class="placeholder">This view is not built yet.</p>;
}
