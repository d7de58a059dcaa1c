import type { Rule } from '../rule.ts';

export const defaultInvalid: Rule = {
  id: 'default-invalid',
  level: 'warning',
  title: 'A default or example fails its own schema',
  why: 'Models copy defaults and examples into their calls.',
  fix: 'Change the value, or widen the schema.',
  tool: (tool, { invalidDefaults }) =>
    tool.kind === 'form'
      ? []
      : invalidDefaults.map(({ path, message }) => ({
          message: 'The schema refuses this value.',
          path,
          detail: message,
        })),
};
