import { plural } from '../../text/format.ts';
import { groupBy } from '../group-by.ts';
import type { Rule } from '../rule.ts';

const OFTEN = 3;

export const toolFlapping: Rule = {
  id: 'tool-flapping',
  level: 'info',
  title: 'A tool keeps being removed',
  why: 'A call can arrive just as the tool is gone. Changes of screen cause this too, and are fine.',
  fix: 'Register it once, and not again on every render.',
  page({ entries, tools }) {
    const removals = groupBy(
      entries.flatMap((entry) =>
        entry.type === 'tools' ? entry.removed.map((name) => `${entry.frame.documentId} ${name}`) : [],
      ),
      (id) => id,
    );
    return tools.flatMap(({ id, frame, name }) => {
      const count = removals.get(id)?.length ?? 0;
      return count >= OFTEN
        ? { frame, toolName: name, message: `It was removed ${plural(count, 'time')}.` }
        : [];
    });
  },
};
