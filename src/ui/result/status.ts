import { Ban, CircleCheck, CircleHelp, CircleX, Hand, LoaderCircle, Navigation, Square } from 'lucide-preact';
import { type CallRecord, type Outcome, verdictOf } from '../../core/model/call.ts';
import type { BadgeProps } from '../parts/notice.tsx';

export const STATUSES: Record<Outcome['status'], BadgeProps> = {
  running: { tone: 'neutral', icon: LoaderCircle, label: 'Running' },
  waiting: { tone: 'warning', icon: Hand, label: 'Waiting for you' },
  returned: { tone: 'success', icon: CircleCheck, label: 'Returned' },
  navigated: { tone: 'success', icon: Navigation, label: 'Submitted' },
  failed: { tone: 'danger', icon: CircleX, label: 'Failed' },
  cancelled: { tone: 'neutral', icon: Square, label: 'Cancelled' },
  refused: { tone: 'warning', icon: Ban, label: 'Not run' },
  unknown: { tone: 'warning', icon: CircleHelp, label: 'Outcome unknown' },
};

export function statusBadge(call: CallRecord): BadgeProps {
  return STATUSES[verdictOf(call) === 'failed' ? 'failed' : call.outcome.status];
}
