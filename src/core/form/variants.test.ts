import { expect, test } from 'vitest';
import { modelOf } from '../schema/model.ts';
import { OMITTED, toEntry } from './entry.ts';
import { editProperty } from './members.ts';
import { valueOfEntry } from './read-entry.ts';
import { seedEntry } from './seed.ts';
import { switchVariant, variantOf } from './variants.ts';

const text = { type: 'string' };
const tagged = (kind, properties) => ({
  properties: { kind: { const: kind }, ...properties },
  required: ['kind'],
});
const schema = {
  oneOf: [
    tagged('person', { name: text, size: text }),
    tagged('firm', { name: text, size: { enum: ['small', 'large'] } }),
    tagged('nobody', {}),
  ],
};
const [PERSON, FIRM, NOBODY] = [0, 1, 2];

/** A number picks a variant, and a pair edits a field. */
function after(...steps) {
  const model = modelOf(schema, [schema]);
  const last = steps.reduce((entry, step) => {
    if (typeof step === 'number') return switchVariant(model, entry, step, true);
    const { index, shape } = variantOf(model, entry);
    const edited = editProperty(shape, entry, step[0], step[1] ? toEntry(step[1]) : OMITTED, true);
    return { ...edited, variant: index, inactiveVariants: entry.inactiveVariants };
  }, seedEntry(model));
  return valueOfEntry(last);
}

test.each([
  ['corrected', [['name', 'Adda'], FIRM, ['name', 'Ada'], PERSON], { name: 'Ada' }],
  ['corrected two variants ago', [['name', 'Adda'], FIRM, ['name', 'Ada'], NOBODY, PERSON], { name: 'Ada' }],
  ['corrected after a detour', [['name', 'Adda'], NOBODY, FIRM, ['name', 'Ada'], PERSON], { name: 'Ada' }],
  ['first typed', [FIRM, ['name', 'Ada'], PERSON], { name: 'Ada' }],
  ['erased', [['name', 'Ada'], FIRM, ['name', ''], PERSON], {}],
])('a shared field that was %s in another variant is the same on return', (_, steps, fields) => {
  expect(after(...steps)).toEqual({ kind: 'person', ...fields });
});

test('a value that the other variant could not show is not overwritten from there', () => {
  const steps = [['size', 'tall'], FIRM, ['size', 'small'], PERSON];
  expect(after(...steps)).toEqual({ kind: 'person', size: 'tall' });
  expect(after(...steps, ['size', 'short'], FIRM)).toEqual({ kind: 'firm', size: 'small' });
});
