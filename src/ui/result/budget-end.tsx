import type { JSX } from 'preact';

/** Stands where a result's budget ends or, in a tree or table, just before the part that crosses it. */
export function BudgetEnd({ within }: { within?: 'value' | 'row' }): JSX.Element {
  return <p class="budget-end muted">The budget ends {within ? `at the next ${within}` : 'here'}.</p>;
}
