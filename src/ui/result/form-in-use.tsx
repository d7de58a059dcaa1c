import type { JSX } from 'preact';
import { type Call, isOwnCall, isPending } from '../../core/model/call.ts';
import { useSession } from '../context.ts';
import { Notice } from '../parts/notice.tsx';

/** A call that found its form taken, and the way to free the form. */
export function FormInUse({ call, reason }: { call: Call; reason: string }): JSX.Element {
  const { timeline, runner } = useSession();
  const holder = timeline.calls.value.find(
    (other) =>
      isPending(other) &&
      other.time <= call.time &&
      other.toolName === call.toolName &&
      other.frame.documentId === call.frame.documentId,
  );
  return (
    <Notice tone="warning" title="Nothing ran.">
      {!holder ? (
        'Another call was using this form. You can run it again now.'
      ) : isOwnCall(holder) ? (
        <>
          {reason} Finish it on the page, or cancel it.{' '}
          <button type="button" onClick={() => runner.cancel(holder)}>
            Cancel
          </button>
        </>
      ) : (
        `${reason} The page or an agent made it. Submit or reset the form on the page, or reload.`
      )}
    </Notice>
  );
}
