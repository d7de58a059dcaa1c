import { BUDGETS } from '../../core/model/budgets.ts';
import { EFFECT_LABELS } from '../../core/model/tool.ts';
import { formatCount } from '../../core/text/format.ts';
import type { ListedTool } from '../../protocol/headless.ts';
import { inline, quoted } from './log-text.ts';

/** `search (read-only, form) in frame 0.1 of https://example.com`. */
export function toolHeading({ name, effect, traits, frame, origin }: ListedTool): string {
  const hints = [EFFECT_LABELS[effect], ...traits].join(', ');
  return inline(`${name} (${hints})${frame === 'top' ? '' : ` in frame ${frame} of ${origin}`}`);
}

export function overrunLines({ overBudget }: ListedTool): string[] {
  return overBudget.map(({ budget, length, path }) => {
    const { label, limit } = BUDGETS[budget];
    return `  Over budget: ${inline(`${label}${path && ` at ${path}`}`)}, ${formatCount(length)} of ${limit}`;
  });
}

export function toolLines(tool: ListedTool): string[] {
  const { source, description, descriptionLength, inputSchema } = tool;
  return [
    toolHeading(tool),
    ...(source ? [`  At ${inline(source)}`] : []),
    ...overrunLines(tool),
    `  Description, ${formatCount(descriptionLength)} of ${BUDGETS.toolDescription.limit} characters`,
    ...quoted(description),
    ...(inputSchema === undefined ? [] : ['  Input schema', ...quoted(JSON.stringify(inputSchema))]),
  ];
}
