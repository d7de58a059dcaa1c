import { expect, test } from 'vitest';
import { hasInexactNumber, reportedFailure, returned } from './call.ts';

test.each([
  ['{"error":"Sold out"}', 'Sold out'],
  ['{"error":{"message":"Sold out"}}', 'Sold out'],
  ['{"error":true,"message":"Sold out"}', 'Sold out'],
  ['{"isError":true,"content":[{"type":"text","text":"Sold out"}]}', 'Sold out'],
  ['{"isError":true}', ''],
  ['{"error":null}', undefined],
  ['{"isError":false}', undefined],
  ['{"logs":[{"error":"old"}]}', undefined],
  ['The word "error" in prose', undefined],
])('%s reports the failure %j', (text, failure) => {
  expect(reportedFailure(returned(text))).toBe(failure);
});

test.each([
  ['[9007199254740993]', true],
  ['{"a": 1e999}', true],
  ['[9007199254740991, 0.30000000000000004]', false],
  ['{"id":"12345678901234567890"}', false],
])('%s has an inexact number: %s', (text, isInexact) => {
  expect(hasInexactNumber(text)).toBe(isInexact);
});
