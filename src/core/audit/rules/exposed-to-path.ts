import { quoteAll, type Rule } from '../rule.ts';

export const exposedToPath: Rule = {
  id: 'exposed-to-path',
  level: 'warning',
  title: 'exposedTo names more than an origin',
  why: 'Only the origin counts, so every page on it can call the tool.',
  fix: 'List the bare origin, and only if you trust all of it.',
  tool: ({ declaration }) =>
    (declaration?.exposedTo ?? []).flatMap((entry, index) => {
      const url = URL.parse(entry);
      if (!url || (url.pathname === '/' && !url.search && !url.hash)) return [];
      return {
        message: 'Its path, query and fragment are ignored.',
        path: ['exposedTo', index],
        quote: quoteAll(entry),
      };
    }),
};
