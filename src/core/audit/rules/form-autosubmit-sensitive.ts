import type { FormField } from '../../model/frame.ts';
import type { Rule } from '../rule.ts';

const SENSITIVE_AUTOCOMPLETE = /\b(?:(?:current|new)-password|one-time-code|cc-(?:number|csc|exp))\b/;

const isSensitive = ({ type, autocomplete }: FormField): boolean =>
  type === 'password' || SENSITIVE_AUTOCOMPLETE.test(autocomplete);

export const formAutosubmitSensitive: Rule = {
  id: 'form-autosubmit-sensitive',
  level: 'error',
  title: 'A sensitive form submits itself',
  why: 'An agent can send a password, a card or a one-time code with nobody looking it over.',
  fix: 'Remove toolautosubmit, so that the person submits the form.',
  form: ({ autoSubmit, fields }) =>
    (autoSubmit ? fields : []).filter(isSensitive).map(({ name, type, autocomplete }) => ({
      message: 'It has toolautosubmit and a sensitive field.',
      path: ['inputSchema', 'properties', name],
      detail: `name="${name}" type="${type}" autocomplete="${autocomplete}"`,
    })),
};
