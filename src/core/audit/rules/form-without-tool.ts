import { plural } from '../../text/format.ts';
import type { Rule } from '../rule.ts';

export const formWithoutTool: Rule = {
  id: 'form-without-tool',
  level: 'info',
  title: 'A form is not offered as a tool',
  why: 'An agent has to work such a form through the screen. Many forms should stay that way.',
  fix: 'If agents should use it, give it a toolname and a tooldescription.',
  page: ({ frames }) =>
    frames.flatMap((frame) =>
      frame.plainForms && frame.access === 'ready'
        ? {
            frame,
            message: `Without WebMCP attributes: ${plural(frame.plainForms, 'form')} with named fields.`,
          }
        : [],
    ),
};
