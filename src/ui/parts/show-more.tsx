import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { formatCount } from '../../core/text/format.ts';

/** Raises the number of items that a long list draws. */
export function ShowMore({ limit, total }: { limit: Signal<number>; total: number }): JSX.Element | null {
  if (total <= limit.value) return null;
  return (
    <p>
      <button
        type="button"
        onClick={() => {
          limit.value *= 4;
        }}
      >
        Show more ({formatCount(total - limit.value)} left)
      </button>
    </p>
  );
}
