import type { Rule } from '../rule.ts';

export const noTools: Rule = {
  id: 'no-tools',
  level: 'error',
  title: 'The page has no tools',
  why: 'An agent finds nothing to call here.',
  fix: 'Register a tool with document.modelContext.registerTool(), or give a form a toolname and a tooldescription.',
  page: ({ frames: [top], tools }) =>
    top?.access === 'ready' && tools.length === 0
      ? [{ frame: top, message: 'WebMCP works here, but no tool is registered.' }]
      : [],
};
