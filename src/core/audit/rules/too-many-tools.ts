import { MANY_TOOLS } from '../../model/budgets.ts';
import { isForDebugging } from '../../model/tool.ts';
import { plural } from '../../text/format.ts';
import type { Rule } from '../rule.ts';

const WORTH_A_NOTE = 20;

export const tooManyTools: Rule = {
  id: 'too-many-tools',
  level: 'warning',
  title: 'Many tools',
  why: 'There is no official limit, but models choose worse from a long list, and some agents then ignore the page.',
  fix: 'Register only the tools that are usable on the current screen, and merge those that overlap.',
  page({ frames: [top], tools }) {
    const count = tools.filter((tool) => !isForDebugging(tool)).length;
    if (!top || count <= WORTH_A_NOTE) return [];
    const [level, threshold] =
      count > MANY_TOOLS ? (['warning', MANY_TOOLS] as const) : (['info', WORTH_A_NOTE] as const);
    const figure = plural(count, 'tool');
    return [{ frame: top, level, figure, message: `${figure}, which is more than ${threshold}.` }];
  },
};
