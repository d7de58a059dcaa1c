import type { JSX } from 'preact';
import { BUDGETS, type Budget, isNearBudget, isOverBudget, splitAtBudget } from '../../core/model/budgets.ts';
import { countCodePoints } from '../../core/text/code-points.ts';
import { formatCount } from '../../core/text/format.ts';
import { PageText } from './page-text.tsx';

interface MeterProps {
  budget: Budget;
  text: string;
  /** The full length, where `text` is only the start of something longer. */
  length?: number;
  /** Show the count even when it is far from the budget. */
  always?: boolean;
}

/** `612 / 500` for a text near its budget, marked as an error when over. */
export function BudgetMeter({
  budget,
  text,
  length = countCodePoints(text),
  always,
}: MeterProps): JSX.Element | null {
  if (!always && !isNearBudget(budget, length)) return null;
  const { limit, label } = BUDGETS[budget];
  const over = isOverBudget(budget, length);
  const units = text.length > length ? ` (${formatCount(text.length)} UTF-16 units)` : '';
  return (
    <span
      class={over ? 'meter over' : 'meter'}
      title={`${label}: characters against Chrome's budget${units}`}
    >
      {`${formatCount(length)} / ${formatCount(limit)}`}
      {over && ' over budget'}
    </span>
  );
}

/** A page's text, marked from the point where it crosses its budget. */
export function BudgetedText({ budget, text }: { budget: Budget; text: string }): JSX.Element {
  const [within, beyond] = splitAtBudget(budget, text);
  return (
    <>
      <PageText text={within} />
      {beyond && (
        <mark class="beyond-budget" title="Past the budget">
          <PageText text={beyond} />
        </mark>
      )}
    </>
  );
}
