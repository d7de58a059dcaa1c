import { Ajv2020 } from 'ajv/dist/2020.js';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { fitTools } from './fitting.ts';

const ajv = new Ajv2020({ strict: false, validateSchema: false });
const leaf = fc.constantFrom(
  { type: 'string' },
  { type: 'array' },
  { $ref: '#' },
  { $ref: '#/$defs/n' },
  { $ref: '#/properties/a' },
);
const root = fc.record(
  {
    type: fc.constant('object'),
    properties: fc.record({ a: fc.constant({ type: 'number' }), 'a[]': leaf, b: leaf }),
    $defs: fc.constant({ n: { type: 'array', items: { $ref: '#/properties/a' } } }),
    required: fc.subarray(['a', 'a[]']),
    anyOf: fc.constant([{ required: ['a[]'] }, { required: ['b'] }]),
    dependentRequired: fc.constant({ 'a[]': ['b'] }),
  },
  { requiredKeys: ['properties', '$defs'] },
);
const value = fc.constantFrom(1, 'x', [1], ['x'], { a: 1, 'a[]': 'x', b: 'x' }, { a: 'x' });
const input = fc.record({ a: value, 'a[]': value, b: value }, { requiredKeys: [] });

test('a repaired schema allows the same calls as the original', () => {
  const property = fc.property(root, fc.array(input, { minLength: 20 }), (drawn, inputs) => {
    const inputSchema = JSON.parse(JSON.stringify(drawn));
    const tool = { name: 'act', description: '', inputSchema };
    const [before, { schema, restore }] = [
      ajv.compile(inputSchema),
      fitTools([tool], 'compatible').fitted.get(tool),
    ];
    const after = ajv.compile(schema);
    for (const each of JSON.parse(JSON.stringify(inputs))) {
      const renamed = Object.entries(each).map(([key, child]) => [key === 'a[]' ? 'a_2' : key, child]);
      const asked = schema.properties.input ? { input: each } : Object.fromEntries(renamed);
      expect(restore(asked)).toEqual(each);
      expect(after(asked)).toBe(before(each));
    }
    expect(inputSchema).toEqual(drawn);
  });
  fc.assert(property, { seed: 7, numRuns: 50 });
});
