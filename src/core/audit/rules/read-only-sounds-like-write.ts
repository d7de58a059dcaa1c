import { readTool } from '../../hints/action.ts';
import type { Rule } from '../rule.ts';
import { violationOnName } from '../wording.ts';

/** These are as often said of a search or a calculation. */
const MAY_ONLY_COMPUTE =
  /^(?:run|execute|perform|index|process|generate|resolve|make|apply|complete|confirm|start|stop|capture)$/;

export const readOnlySoundsLikeWrite: Rule = {
  id: 'read-only-sounds-like-write',
  level: 'warning',
  isGuess: true,
  title: 'Read-only, but sounds like a write',
  why: 'Agents run a read-only tool without asking, and may repeat it.',
  fix: 'Remove readOnlyHint if the tool changes anything. If it does not, rename it.',
  tool(tool) {
    if (!tool.annotations?.readOnlyHint) return [];
    const { named, described } = readTool(tool);
    return named?.kind === 'write' && !MAY_ONLY_COMPUTE.test(named.verb) && described?.kind !== 'read'
      ? [violationOnName(tool, 'It has readOnlyHint, and the verb in its name changes things.')]
      : [];
  },
};
