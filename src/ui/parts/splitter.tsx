import { type Signal, useSignal } from '@preact/signals';
import type { JSX, TargetedPointerEvent } from 'preact';
import { useEffect, useRef } from 'preact/hooks';

const MIN_SHARE = 20;
const MAX_SHARE = 80;
const KEY_STEP = 5;

interface SplitterProps {
  label: string;
  /** The panes are one above the other. */
  isStacked: boolean;
  /** The first pane's percentage of the parent. Undefined leaves it to the style sheet. */
  share: Signal<number | undefined>;
}

/** The line between two panes, which a pointer or the arrow keys can move. */
export function Splitter({ label, isStacked, share }: SplitterProps): JSX.Element {
  const line = useRef<HTMLHRElement>(null);
  const measured = useSignal(50);

  function shareAt(x: number, y: number): number {
    const box = line.current?.parentElement?.getBoundingClientRect();
    return box ? 100 * (isStacked ? (y - box.top) / box.height : (x - box.left) / box.width) : 50;
  }
  function measure(): number {
    const { x = 0, y = 0 } = line.current?.getBoundingClientRect() ?? {};
    return shareAt(x, y);
  }
  function moveTo(wanted: number): void {
    share.value = Math.max(MIN_SHARE, Math.min(MAX_SHARE, wanted));
  }
  function reset(): void {
    share.value = undefined;
  }

  useEffect(() => {
    const observer = new ResizeObserver(() => {
      measured.value = Math.round(measure());
    });
    if (line.current?.previousElementSibling) observer.observe(line.current.previousElementSibling);
    return () => observer.disconnect();
  }, [isStacked]);

  function onKeyDown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const steps: Record<string, number> = {
      [isStacked ? 'ArrowUp' : 'ArrowLeft']: -KEY_STEP,
      [isStacked ? 'ArrowDown' : 'ArrowRight']: KEY_STEP,
      Home: -Infinity,
      End: Infinity,
    };
    const step = steps[event.key];
    if (step !== undefined) moveTo((share.value ?? measure()) + step);
    else if (event.key === 'Enter') reset();
    else return;
    event.preventDefault();
  }
  function onPointerMove(event: TargetedPointerEvent<HTMLHRElement>): void {
    if (event.currentTarget.hasPointerCapture(event.pointerId)) moveTo(shareAt(event.clientX, event.clientY));
  }

  const now = Math.round(share.value ?? measured.value);
  return (
    <hr
      ref={line}
      class="splitter"
      tabIndex={0}
      title="Drag to resize, or double-click to reset"
      aria-label={label}
      aria-orientation={isStacked ? 'horizontal' : 'vertical'}
      aria-valuenow={now}
      aria-valuemin={Math.min(MIN_SHARE, now)}
      aria-valuemax={Math.max(MAX_SHARE, now)}
      onKeyDown={onKeyDown}
      onPointerDown={(event) => event.button === 0 && event.currentTarget.setPointerCapture(event.pointerId)}
      onPointerMove={onPointerMove}
      onDblClick={reset}
    />
  );
}
