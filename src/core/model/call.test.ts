import { expect, test } from 'vitest';
import { reportedFailure, returned } from './call.ts';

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
