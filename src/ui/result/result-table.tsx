import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { cellText, leastWidth, leastWidths, type Table } from '../../core/result/table.ts';
import { LongText } from '../parts/long-text.tsx';
import { PageText } from '../parts/page-text.tsx';
import { ShowMore } from '../parts/show-more.tsx';
import { BudgetEnd } from './budget-end.tsx';

const PAGE = 100;

export function ResultTable({
  table,
  label,
  budgetEnd,
}: {
  table: Table;
  label: string;
  /** The index of the row in which the result's budget ends. */
  budgetEnd?: string | number;
}): JSX.Element {
  const limit = useSignal(Math.max(PAGE, Number(budgetEnd ?? 0) + 1));
  const { columns, rows } = table;
  const [widths, total] = [leastWidths(table), leastWidth(table)];
  return (
    <>
      <div class="result-table-box" style={{ '--total': total }}>
        <table class="result-table" aria-label={label}>
          <thead>
            <tr>
              {columns.map((column, index) => (
                <th scope="col" class="json-key" style={{ '--least': widths[index] }}>
                  <PageText text={column} />
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.slice(0, limit.value).map((row, index) => (
              <>
                {index === budgetEnd && (
                  <tr>
                    <td colSpan={columns.length}>
                      <BudgetEnd within="row" />
                    </td>
                  </tr>
                )}
                <tr>
                  {columns.map((column) => (
                    <td class={typeof row[column] === 'string' ? '' : 'json-literal'}>
                      <LongText text={cellText(row, column)} />
                    </td>
                  ))}
                </tr>
              </>
            ))}
          </tbody>
        </table>
      </div>
      <ShowMore limit={limit} total={rows.length} />
    </>
  );
}
