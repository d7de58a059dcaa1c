import { quoteAll, type Rule } from '../rule.ts';

const UNLISTED_TYPES = new Set(['hidden', 'file']);

export const formFieldUndescribed: Rule = {
  id: 'form-field-undescribed',
  level: 'warning',
  title: 'Form field without a label',
  why: 'Its parameter gets no description, so the model has only the name to go by.',
  fix: 'Add a label, a toolparamdescription or an aria-description.',
  form({ fields }) {
    // Radio buttons and checkboxes that share a name are one parameter.
    const parameters = Map.groupBy(
      fields.filter(({ name, type }) => name && !UNLISTED_TYPES.has(type)),
      ({ name }) => name,
    );
    return [...parameters]
      .filter(([, group]) => !group.some(({ described }) => described))
      .map(([name]) => ({
        message: 'Nothing describes this field.',
        path: ['inputSchema', 'properties', name],
        quote: quoteAll(name),
      }));
  },
};
