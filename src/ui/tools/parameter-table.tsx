import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Tool } from '../../core/model/tool.ts';
import { listParameters, type ParameterRow } from '../../core/schema/parameters.ts';
import { formatCount } from '../../core/text/format.ts';
import { BudgetedText, BudgetMeter } from '../parts/budget.tsx';
import { PageText } from '../parts/page-text.tsx';

const PAGE_SIZE = 50;
const INDENT_PIXELS = 10;
const MAX_INDENTS = 5;

function Row({ depth, name, isKey, required, type, rules, description }: ParameterRow): JSX.Element {
  return (
    <tr>
      <th scope="row" style={{ paddingLeft: `${Math.min(depth, MAX_INDENTS) * INDENT_PIXELS}px` }}>
        {isKey ? (
          <>
            <code>
              <BudgetedText budget="parameterName" text={name} />
            </code>{' '}
            <BudgetMeter budget="parameterName" text={name} always />
          </>
        ) : (
          <em class="muted">
            <PageText text={name} />
          </em>
        )}
      </th>
      <td>
        <p class="muted">
          <code>
            <PageText text={type} />
          </code>
          <PageText text={[type && ' ', required ? 'required' : '', ...rules].filter(Boolean).join(' · ')} />
        </p>
        {description && (
          <>
            <BudgetedText budget="parameterDescription" text={description} />{' '}
            <BudgetMeter budget="parameterDescription" text={description} always />
          </>
        )}
      </td>
    </tr>
  );
}

/** Every parameter at any depth, and every other text that has a budget. */
export function ParameterTable({ tool }: { tool: Tool }): JSX.Element {
  const rows = useMemo(() => listParameters(tool.inputSchema), [tool.inputSchema]);
  const [shown, setShown] = useState(PAGE_SIZE);
  if (rows.length === 0) return <p class="muted">None declared.</p>;
  return (
    <>
      <table class="facts" aria-label="Parameters">
        <tbody>
          {rows.slice(0, shown).map((row) => (
            <Row {...row} />
          ))}
        </tbody>
      </table>
      {rows.length > shown && (
        <button type="button" class="link" onClick={() => setShown(shown * 10)}>
          More parameters ({formatCount(rows.length - shown)} not shown)
        </button>
      )}
    </>
  );
}
