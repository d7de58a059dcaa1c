import { whyFormIsNoTool } from '../../model/frame.ts';
import { quoteAll, type Rule } from '../rule.ts';

export const formNotRegistered: Rule = {
  id: 'form-not-registered',
  level: 'error',
  title: 'A form did not become a tool',
  why: 'It asks to be a tool, and the browser leaves it out without a word.',
  fix: 'Give the form both a toolname that is valid and unused, and a tooldescription.',
  form: (form, frame) =>
    form.isTool || (frame.access !== 'ready' && frame.access !== 'no-scripts')
      ? []
      : [
          {
            message: whyFormIsNoTool(form, frame),
            quote: form.toolName ? undefined : quoteAll(form.toolDescription ?? ''),
          },
        ],
};
