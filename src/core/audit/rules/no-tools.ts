import { adviceWithoutTools } from '../../model/access-advice.ts';
import type { Rule } from '../rule.ts';

export const noTools: Rule = {
  id: 'no-tools',
  level: 'error',
  title: 'The page has no tools',
  why: 'An agent finds nothing to call here.',
  fix: 'Mend any rejected registration or form. Otherwise use document.modelContext.registerTool(), not the former navigator.modelContext, or give a form a toolname and a tooldescription.',
  page: ({ frames, tools }) =>
    frames[0]?.access === 'ready' &&
    tools.length === 0 &&
    !frames.some(({ toolsWait }) => toolsWait?.isPending)
      ? [{ frame: frames[0], message: adviceWithoutTools(frames).cause }]
      : [],
};
