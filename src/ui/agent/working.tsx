import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Connection } from '../../core/agent/setup.ts';
import { describeWait, type Wait } from '../../core/agent/wait.ts';
import { singlePress } from '../parts/single-press.ts';
import { Explained } from './explained.tsx';

interface WorkingProps {
  wait: Wait;
  to: Connection;
  onAskAgain(): void;
  /** The notice has come, and needs room. */
  onSilent(): void;
}

/** How long the model has been at a request, and a way out if it has gone silent. */
export function Working({ wait, to, onAskAgain, onSilent }: WorkingProps): JSX.Element {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 1000);
    return () => clearInterval(timer);
  }, []);
  const { elapsed, silence } = describeWait(wait, now, to);
  useEffect(() => {
    if (silence) onSilent();
  }, [silence !== undefined]);
  return (
    <>
      <p class="said muted">
        Working… {/* The chat is a live region, which would read out every second. */}
        <span role="timer" aria-live="off">
          {elapsed}
        </span>
      </p>
      {silence && (
        <>
          <Explained tone="warning" {...silence} />
          <button type="button" {...singlePress(onAskAgain)}>
            Try again
          </button>
        </>
      )}
    </>
  );
}
