import type { Rule } from '../rule.ts';

export const legacyApi: Rule = {
  id: 'legacy-api',
  level: 'warning',
  title: 'The page has its own navigator.modelContext',
  why: 'The API has moved to document.modelContext, so agents do not find tools that are registered there.',
  fix: 'Update the polyfill, and register tools on document.modelContext.',
  page: ({ frames }) =>
    frames
      .filter(({ hasLegacyApi }) => hasLegacyApi)
      .map((frame) => ({ frame, message: 'A polyfill stands on navigator, and not on document.' })),
};
