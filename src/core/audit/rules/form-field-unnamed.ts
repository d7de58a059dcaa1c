import type { Rule, Violation } from '../rule.ts';

export const formFieldUnnamed: Rule = {
  id: 'form-field-unnamed',
  level: 'error',
  title: 'Form field without a name',
  why: 'It is left out of the schema. An agent cannot fill it and, if it is required, cannot submit the form.',
  fix: 'Give the field a name attribute.',
  form: ({ fields }) =>
    fields.flatMap(({ name, type, required }, index): Violation[] =>
      name
        ? []
        : [
            {
              message: `Field ${index + 1} (${type}${required ? ', required' : ''}) has no name.`,
              level: required ? 'error' : 'warning',
            },
          ],
    ),
};
