import { isForDebugging, type Tool } from '../../model/tool.ts';
import { gistOf, gistOfName } from '../gist.ts';
import { quoteAll, type Rule } from '../rule.ts';

const gists = new WeakMap<Tool, string>();

/** What the description says, and what the name adds: `zoom_in` and `zoom_out` can share a description. */
function gistOfTool(tool: Tool): string {
  const known = gists.get(tool);
  if (known !== undefined) return known;
  const said = gistOf(tool.description);
  const added = gistOfName(tool.name).filter((word) => !said.includes(word));
  const gist = said.length > 0 ? [...said, ...added.sort()].join(' ') : '';
  gists.set(tool, gist);
  return gist;
}

export const toolsAlike: Rule = {
  id: 'tools-alike',
  level: 'warning',
  isGuess: true,
  title: 'Two tools that a model cannot tell apart',
  why: 'A model chooses by name and description, so it may call either.',
  fix: 'Merge them, or say in each description when to choose it over the other.',
  page({ tools }) {
    const offered = tools.filter((tool) => !isForDebugging(tool) && gistOfTool(tool));
    return [...Map.groupBy(offered, gistOfTool).values()].flatMap(([first, ...others]) =>
      others
        .filter(({ name }) => name !== first.name)
        .map(({ frame, name, description }) => ({
          frame,
          toolName: name,
          message: "Another tool's name and description say the same.",
          path: ['description'],
          quote: quoteAll(description),
          figure: first.name,
          detail: `${first.name}: ${first.description}`,
        })),
    );
  },
};
