import { plural } from '../../text/format.ts';
import { unusedIn } from '../definition.ts';
import type { Rule } from '../rule.ts';

export const definitionsUnused: Rule = {
  id: 'definitions-unused',
  level: 'info',
  title: 'Definitions that nothing refers to',
  why: 'They may be sent to the model with every request, and say nothing about this tool.',
  fix: 'Give each tool only the $defs that it uses.',
  tool(tool) {
    const unused = [...unusedIn(tool).values()];
    const [keyword] = unused[0] ?? [];
    if (keyword === undefined) return [];
    const figure = plural(unused.length, 'definition');
    const detail = unused.map(([, name]) => name).join(', ');
    return [{ message: `No $ref leads to ${figure}.`, path: ['inputSchema', keyword], figure, detail }];
  },
};
