import { Globe } from 'lucide-preact';
import type { JSX } from 'preact';
import { toolsViewStore } from '../../state/tools/view-store.ts';
import { useSession } from '../context.ts';

/** Switches Tools and Audit between this page and every route that this panel has seen. */
export function ScopeSwitch(): JSX.Element {
  const { isWholeSite } = toolsViewStore(useSession());
  return (
    <button
      type="button"
      class="quiet"
      aria-label="Whole site"
      title={
        isWholeSite.value ? 'Whole site. Press for this page only' : 'Whole site: every route seen so far'
      }
      aria-pressed={isWholeSite.value}
      onClick={() => {
        isWholeSite.value = !isWholeSite.value;
      }}
    >
      <Globe aria-hidden />
      <span class="caption">Whole site</span>
    </button>
  );
}
