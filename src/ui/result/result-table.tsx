import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { cellText, type Table } from '../../core/result/table.ts';
import { LongText } from '../parts/long-text.tsx';
import { PageText } from '../parts/page-text.tsx';
import { ShowMore } from '../parts/show-more.tsx';

const PAGE = 100;

export function ResultTable({
  table: { columns, rows },
  label,
}: {
  table: Table;
  label: string;
}): JSX.Element {
  const limit = useSignal(PAGE);
  return (
    <>
      <table class="result-table" aria-label={label}>
        <thead>
          <tr>
            {columns.map((column) => (
              <th scope="col" class="json-key">
                <PageText text={column} />
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.slice(0, limit.value).map((row) => (
            <tr>
              {columns.map((column) => (
                <td class={typeof row[column] === 'string' ? '' : 'json-literal'}>
                  <LongText text={cellText(row, column)} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <ShowMore limit={limit} total={rows.length} />
    </>
  );
}
