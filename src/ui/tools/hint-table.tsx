import type { JSX } from 'preact';
import { HINT_NAMES, type HintName, type Tool } from '../../core/model/tool.ts';
import { Badge } from '../parts/notice.tsx';
import { PageText } from '../parts/page-text.tsx';

function reportedHint(tool: Tool, key: string): boolean | undefined {
  return HINT_NAMES.includes(key as HintName) ? tool.annotations?.[key as HintName] : undefined;
}

/** An agent gets something other than what the page wrote. */
export function hintsDiffer(tool: Tool): boolean {
  return Object.entries(tool.declaration?.annotations ?? {}).some(
    ([key, written]) => (written ?? false) !== (reportedHint(tool, key) ?? false),
  );
}

/** The hints as the page wrote them, beside what an agent gets. */
export function HintTable({ tool }: { tool: Tool }): JSX.Element {
  const written = tool.declaration?.annotations;
  const keys = new Set<string>([...HINT_NAMES, ...Object.keys(written ?? {})]);
  return (
    <table class="facts" aria-label="Annotations">
      <thead>
        <tr>
          <th>Hint</th>
          {tool.kind === 'script' && <th>As written</th>}
          <th>As reported</th>
        </tr>
      </thead>
      <tbody>
        {[...keys].map((key) => {
          const declared = written && Object.hasOwn(written, key) ? written[key] : undefined;
          const reported = reportedHint(tool, key);
          const isUnknown = key === 'consequentialHint' && tool.hintUnknown;
          return (
            <tr key={key}>
              <th scope="row" class="mono">
                <PageText text={key} />
              </th>
              {tool.kind === 'script' && (
                <td class={declared ? 'mono' : 'muted'}>
                  {written ? <PageText text={JSON.stringify(declared) ?? 'not set'} /> : 'not seen'}
                </td>
              )}
              <td class={reported ? 'mono' : 'muted'}>
                {declared && !reported ? (
                  <Badge tone="danger" label="dropped" hint="Agents do not get this hint" />
                ) : isUnknown ? (
                  'unknown'
                ) : (
                  String(reported ?? 'not set')
                )}
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
