import { waitsForPerson } from '../../model/tool.ts';
import { formatDuration } from '../../text/format.ts';
import type { Rule } from '../rule.ts';

const SLOW = 5000;

export const slowCall: Rule = {
  id: 'slow-call',
  level: 'info',
  title: 'Slow call',
  why: 'Agents give up on slow tools, and then do not know whether the work was done.',
  fix: 'Give slow work a time limit, or return at once and offer a tool that reports progress.',
  call({ duration = 0, outcome, tool, isDebugged }) {
    if (duration <= SLOW || isDebugged || (tool && waitsForPerson(tool))) return [];
    const ending =
      outcome.status === 'cancelled' || outcome.status === 'unknown'
        ? 'It had not answered after'
        : 'It took';
    const figure = formatDuration(duration);
    return [{ message: `${ending} ${figure}.`, figure }];
  },
};
