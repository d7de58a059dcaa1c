import { BellOff } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Mute } from '../../core/audit/mutes.ts';
import { auditViewStore } from '../../state/audit/view-store.ts';
import { useSession } from '../context.ts';

/** The first click removes its button, so the second of a double click lands on the one that took its place. */
export const isRepeatClick = ({ detail }: MouseEvent): boolean => detail > 1;

export function MuteButton({ rule, tool }: Mute): JSX.Element {
  const { setMuted } = auditViewStore(useSession());
  const isWhole = tool === undefined;
  return (
    <button
      type="button"
      class="quiet"
      aria-label={isWhole ? `Mute rule ${rule}` : `Mute for tool ${tool}: ${rule}`}
      title={isWhole ? 'Mute this rule for every tool of this site' : 'Mute this rule for this tool alone'}
      onClick={(event) => isRepeatClick(event) || setMuted({ rule, tool }, true)}
    >
      <BellOff aria-hidden />
      {isWhole ? 'Mute rule' : 'Mute for tool'}
    </button>
  );
}
