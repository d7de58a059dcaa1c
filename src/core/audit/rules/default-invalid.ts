import { isInUse } from '../definition.ts';
import type { Rule } from '../rule.ts';

export const defaultInvalid: Rule = {
  id: 'default-invalid',
  level: 'warning',
  title: 'A default or example fails its own schema',
  why: 'Models copy defaults and examples into their calls.',
  fix: 'Change the value, or widen the schema.',
  tool: (tool, { invalidDefaults }) =>
    invalidDefaults.flatMap(({ path, message }) => {
      const isDescribed = path.at(-1) === 'description';
      // In a form, the author wrote the description and the pattern, and the browser the rest.
      if (
        (tool.kind === 'form' && !isDescribed) ||
        (path[0] === 'inputSchema' && !isInUse(tool, path.slice(1)))
      )
        return [];
      const what = isDescribed ? 'the example in its own description' : 'this value';
      return { message: `The schema refuses ${what}.`, path, detail: message };
    }),
};
