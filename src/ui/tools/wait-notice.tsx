import { useComputed } from '@preact/signals';
import { Hourglass } from 'lucide-preact';
import type { JSX } from 'preact';
import { TOOLS_WAIT_ADVICE } from '../../core/model/access-advice.ts';
import { useSession } from '../context.ts';

/** Says that the list is not whole yet, by the page's own word. */
export function WaitNotice(): JSX.Element | null {
  const { all } = useSession().frames;
  const isPending = useComputed(() => all.value.some(({ toolsWait }) => toolsWait?.isPending)).value;
  if (!isPending) return null;
  return (
    <p class="wait-notice" role="status">
      <Hourglass aria-hidden />
      <span>
        <strong>{TOOLS_WAIT_ADVICE.title}.</strong> <span class="muted">{TOOLS_WAIT_ADVICE.cause}</span>
      </span>
    </p>
  );
}
