import type { JSX } from 'preact';
import { isJsonObject, type Json, toPointer } from '../../core/json.ts';
import { walkSchema } from '../../core/schema/walk.ts';
import type { Tool } from '../../core/tool.ts';
import { BudgetedText, BudgetMeter } from '../parts/budget.tsx';
import { PageText } from '../parts/page-text.tsx';

function typeOf(schema: Json): string {
  if (!isJsonObject(schema)) return JSON.stringify(schema);
  if (Array.isArray(schema.enum)) return schema.enum.map((value) => JSON.stringify(value)).join(' | ');
  return [schema.type ?? schema.$ref ?? 'any']
    .flat()
    .map((type) => JSON.stringify(type).replaceAll('"', ''))
    .join(' | ');
}

/** Every parameter at any depth, and every other text that has a budget. */
export function ParameterTable({ tool }: { tool: Tool }): JSX.Element {
  const rows = walkSchema(tool.inputSchema ?? {}).flatMap(({ schema, path, parameter }) => {
    const description =
      isJsonObject(schema) && typeof schema.description === 'string' ? schema.description : '';
    return parameter !== undefined || (description && path.length > 0)
      ? { schema, path, parameter, description }
      : [];
  });
  if (rows.length === 0) return <p class="muted">None declared.</p>;
  return (
    <table class="facts" aria-label="Parameters">
      <tbody>
        {rows.map(({ schema, path, parameter, description }) => (
          <tr key={toPointer(path)}>
            <th scope="row">
              <code>
                <BudgetedText budget="parameterName" text={parameter ?? toPointer(path)} />
              </code>{' '}
              {parameter !== undefined && <BudgetMeter budget="parameterName" text={parameter} />}
            </th>
            <td>
              <p class="mono muted">
                <PageText text={typeOf(schema)} />
              </p>
              <BudgetedText budget="parameterDescription" text={description} />{' '}
              {description && <BudgetMeter budget="parameterDescription" text={description} />}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
