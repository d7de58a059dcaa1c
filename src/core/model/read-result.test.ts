import { normalizeToolResponse } from '@mcp-b/webmcp-polyfill/schema';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { valueForSchema } from '../schema/result-value.ts';
import { data, QUICK } from '../suites/test-data/arbitraries.ts';
import { readResult, reportedFailure, returned } from './call.ts';

const asText = (value) => (typeof value === 'string' ? value : JSON.stringify(value));
const gives = (value) => returned(asText(value));
const blocks = (...values) => ({ content: values.map((value) => ({ type: 'text', text: asText(value) })) });
/** As it is, as `use-webmcp-tool` wraps it, and as `usewebmcp` and `@mcp-b/react-webmcp` do. */
const wrappings = (value) => [value, blocks(value), normalizeToolResponse(value)].map(gives);

test.each([
  [{ error: 'Sold out' }, 'Sold out'],
  [{ error: { message: 'Sold out' } }, 'Sold out'],
  [{ error: ['Sold out'] }, 'Sold out'],
  [{ error: true, message: 'Sold out' }, 'Sold out'],
  [{ error: 404, message: 'Sold out' }, 'Sold out'],
  [{ error: { code: 7 } }, ''],
  [{ isError: true }, ''],
  [{ success: false, message: 'The warehouse is closed' }, 'The warehouse is closed'],
  [{ ok: false }, ''],
  ['Error: the warehouse is closed', 'Error: the warehouse is closed'],
  ['TypeError: no', 'TypeError: no'],
  ...[null, '', false, [], {}, 0, 0.05, 3, [0.1, 0.2], { mean: 0.1 }].map((error) => [{ error }, undefined]),
  [{ isError: false, success: true, ok: true }, undefined],
  [{ logs: [{ error: 'old' }] }, undefined],
  ['The word "error" in prose. Error: none', undefined],
])('%j reports the failure %j, in or out of an envelope', (value, failure) => {
  expect(wrappings(value).map(reportedFailure)).toEqual([failure, failure, failure]);
});

test.each([
  [{ ...blocks('Sold out'), isError: true }, 'Sold out'],
  [{ ...blocks('Done'), structuredContent: { ok: false, reason: 'Closed' } }, 'Closed'],
  [blocks('Working', { success: false, message: 'Closed' }), 'Closed'],
])('any part of an envelope can report the failure (%#)', (envelope, failure) => {
  expect(reportedFailure(gives(envelope))).toBe(failure);
});

test.each([
  [{ ...blocks('Four crates'), structuredContent: { total: 4 } }, { total: 4 }],
  [blocks('Four crates', { total: 4 }), { total: 4 }],
  [blocks('Four', 'crates'), 'Four\ncrates'],
  [blocks({ a: 1 }, { a: 2 }), [{ a: 1 }, { a: 2 }]],
  [
    {
      content: [
        { type: 'image', data: '' },
        { type: 'text', text: 'A fern' },
      ],
    },
    'A fern',
  ],
  [
    { content: [], totalPages: 0 },
    { content: [], totalPages: 0 },
  ],
  [{ content: [{ id: 1, text: 'A post' }] }, { content: [{ id: 1, text: 'A post' }] }],
])('an envelope is read whole, and other data is not taken for one (%#)', (result, value) => {
  expect(readResult(gives(result)).value).toEqual(value);
});

test('wrapping changes neither the value nor the verdict, and the budget counts the wrapping', () => {
  fc.assert(
    fc.property(data, (inner) => {
      const value = JSON.parse(JSON.stringify({ inner }));
      for (const outcome of wrappings(value)) {
        expect(JSON.stringify(readResult(outcome).value)).toBe(JSON.stringify(value));
        expect(reportedFailure(outcome)).toBeUndefined();
        expect(outcome.length).toBe([...outcome.text].length);
      }
    }),
    QUICK,
  );
});

test('an output schema is held against the value in an envelope, unless it describes the envelope', () => {
  const result = gives(normalizeToolResponse({ total: 4 }));
  expect(valueForSchema({ required: ['total'] }, result, 'json')).toEqual({ total: 4 });
  expect(valueForSchema({ type: 'string' }, gives(blocks('42')), 'json')).toBe('42');
  expect(valueForSchema({ properties: { structuredContent: {} } }, result, 'json')).toHaveProperty('content');
});
