import type { JSX } from 'preact';
import { plural } from '../../core/text/format.ts';
import { auditViewStore } from '../../state/audit/view-store.ts';
import { useSession } from '../context.ts';

const MOST_SHOWN = 99;

/** Hidden from the tab's name. It describes the tab instead, by `id`. */
export function ErrorCount({ id }: { id: string }): JSX.Element | null {
  const { summary, failure } = auditViewStore(useSession());
  const count = summary.value?.counts.error;
  if (!count || failure.value) return null;
  return (
    <span class="badge danger" title={plural(count, 'error')} aria-hidden>
      {count > MOST_SHOWN ? `${MOST_SHOWN}+` : count}
      <span id={id} hidden>
        {plural(count, 'error')}
      </span>
    </span>
  );
}
