import { effectOf } from '../../model/tool.ts';
import type { Rule } from '../rule.ts';

export const hintsConflict: Rule = {
  id: 'hints-conflict',
  level: 'warning',
  title: 'Both read-only and consequential',
  why: 'Agents differ in which they believe, so some will run it without asking.',
  fix: 'Keep the one that is true. For a sensitive read, keep consequentialHint.',
  tool: (tool) =>
    tool.annotations?.readOnlyHint && effectOf(tool) === 'consequential'
      ? [{ message: 'It declares both hints.', path: ['annotations'] }]
      : [],
};
