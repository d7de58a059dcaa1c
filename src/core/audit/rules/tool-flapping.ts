import { plural } from '../../text/format.ts';
import type { Rule } from '../rule.ts';
import { stretchesByTool } from '../tool-stretches.ts';

const OFTEN = 3;

export const toolFlapping: Rule = {
  id: 'tool-flapping',
  level: 'info',
  title: 'A tool keeps being removed',
  why: 'A call can arrive just as the tool is gone.',
  fix: 'Register it once, and not again on every render.',
  page(page) {
    const stretches = stretchesByTool(page);
    return page.tools.flatMap(({ id, frame, name }) => {
      // A removal that is followed at once by a registration shows only as the latter.
      const count = (stretches.get(id) ?? []).reduce(
        (most, { removals, registrations }) => Math.max(most, removals, registrations - 1),
        0,
      );
      return count >= OFTEN
        ? { frame, toolName: name, message: `It was removed ${plural(count, 'time')} on one route.` }
        : [];
    });
  },
};
