import type { FormField, FormReport } from '../../model/frame.ts';
import { type Cases, frame, type Page } from './pages.ts';

const FIELD: FormField = {
  name: 'q',
  type: 'text',
  values: [],
  required: false,
  described: true,
  autocomplete: '',
};
const FORM = { toolName: 'f', toolDescription: 'F', autoSubmit: false, isTool: true };

export const form = (parts: Partial<FormReport>, ...fields: Partial<FormField>[]): Page =>
  frame({ forms: [{ ...FORM, fields: fields.map((field) => ({ ...FIELD, ...field })), ...parts }] });

export const FORM_CASES: Cases = {
  'form-not-registered': [
    [form({ isTool: false, toolDescription: null }), form({ isTool: false, toolName: null })],
    [form({})],
  ],
  'form-field-unnamed': [[form({}, { name: '' })], [form({}, { name: 'q' })]],
  'form-field-undescribed': [
    [form({}, { described: false })],
    [
      form({}, { type: 'radio', described: false }, { type: 'radio' }),
      form({}, { type: 'hidden', described: false }),
    ],
  ],
  'form-autosubmit-sensitive': [
    [
      form({ autoSubmit: true }, { type: 'password' }),
      form({ autoSubmit: true }, { autocomplete: 'billing cc-number' }),
    ],
    [form({}, { type: 'password' }), form({ autoSubmit: true }, { autocomplete: 'cc-name' })],
  ],
};
