import { expect, test } from 'vitest';
import { returned } from '../model/call.ts';
import { valueForSchema } from './result-value.ts';

test.each([
  [{ type: 'string' }, '10001', 'string', '10001'],
  [{ type: ['string', 'null'] }, '10001', 'string', '10001'],
  [{ anyOf: [{ $ref: '#/$defs/zip' }], $defs: { zip: { type: 'string' } } }, '10001', 'string', '10001'],
  [{ type: 'string' }, '10001', 'json', 10001],
  [{ required: ['a'] }, '{"a":1}', 'string', { a: 1 }],
  [{ type: 'object' }, 'null', 'json', null],
  [{ type: 'object' }, 'plain', 'string', 'plain'],
])('%j reads %s, returned as %s, as %j', (schema, text, kind, value) => {
  expect(valueForSchema(schema, returned(text), kind)).toEqual(value);
});
