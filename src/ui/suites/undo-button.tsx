import { Undo2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { undoLabelOf } from '../../state/suites/library.ts';
import { suitesViewStore } from '../../state/suites/view-store.ts';
import { useSession } from '../context.ts';

export function UndoButton(): JSX.Element {
  const { site, undo } = suitesViewStore(useSession());
  const label = undoLabelOf(site.value);
  return (
    // Not `disabled`, which would drop the focus after the last undo.
    <button
      type="button"
      class="quiet"
      aria-label="Undo"
      title={label ? `Undo ${label}` : 'Nothing to undo'}
      aria-disabled={!label}
      onClick={undo}
    >
      <Undo2 aria-hidden />
    </button>
  );
}
