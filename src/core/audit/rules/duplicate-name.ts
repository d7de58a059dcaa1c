import { originLabel } from '../../model/frame-label.ts';
import type { Rule } from '../rule.ts';
import { violationOnName } from '../wording.ts';

export const duplicateName: Rule = {
  id: 'duplicate-name',
  level: 'warning',
  title: 'Two tools share a name',
  why: 'An agent that knows tools by name may call the wrong one.',
  fix: 'Give each tool a name of its own, across all frames.',
  page: ({ tools }) =>
    [...Map.groupBy(tools, ({ name }) => name.replace(/[_.-]/g, '').toLowerCase()).values()].flatMap(
      ([first, ...others]) =>
        others.map((tool) => ({
          ...violationOnName(
            tool,
            tool.name === first.name
              ? 'Another frame has a tool of this name.'
              : 'Another name differs only in case or punctuation.',
          ),
          frame: tool.frame,
          toolName: tool.name,
          detail: `${first.name} in ${first.frame.label}, ${originLabel(first.frame.origin)}`,
        })),
    ),
};
