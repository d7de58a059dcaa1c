import type { JSX } from 'preact';
import { MissingTools } from './missing-tools.tsx';
import { WaitNotice } from './wait-notice.tsx';

export { EmptyState } from './empty-state.tsx';

/** What the list leaves out, and why. */
export function ListNotes({ hasTools }: { hasTools: boolean }): JSX.Element {
  return (
    <>
      {hasTools && <WaitNotice />}
      <MissingTools />
    </>
  );
}
