import { expect, test } from 'vitest';
import { maskThrown } from '../core/export/mask-thrown.ts';
import { LIMITS } from '../core/model/limits.ts';
import { pageFrames } from '../core/model/stack.ts';
import { errorsWithin } from '../core/model/thrown.ts';
import { maskFor } from '../core/secrets/secrets.ts';
import { describeThrow } from './thrown.ts';

test('other keys are copied without running the code of the page', () => {
  const fail = () => expect.unreachable();
  const error = Object.assign(new Error('No'), {
    status: 409,
    id: 1n,
    body: { toJSON: fail, at: new Date(0), tags: ['a'] },
    response: new Response('', { status: 503 }),
  });
  Object.defineProperty(error, 'lazy', { enumerable: true, get: fail });
  expect(JSON.parse(describeThrow(error).properties)).toEqual({
    status: 409,
    id: '1',
    body: { toJSON: '(function)', at: '1970-01-01T00:00:00.000Z', tags: ['a'] },
    response: 'Response 503',
    lazy: '(getter)',
  });
});

test('circles and crowds end at the limit', () => {
  const circle = new Error('Round');
  Object.assign(circle, { cause: circle, self: { circle, more: Array(10_000).fill({ circle }) } });
  const crowd = describeThrow(new AggregateError(Array(50).fill(circle), 'Many'));
  expect(errorsWithin(crowd)).toHaveLength(LIMITS.thrown.errors);
  expect(crowd.omitted).toBe(51 - LIMITS.thrown.errors);
  expect(crowd.errors[0].properties.length).toBeLessThan(2000);
});

test('a message past the limit leaves the frames', () => {
  expect(pageFrames(describeThrow(new Error('x'.repeat(50_000))).stack)[0].url).toContain('thrown.test.ts');
});

test('secrets are masked in causes, members and keys', () => {
  const member = Object.assign(new Error('Sent swordfish'), { config: { password: 'hunter-22' } });
  const error = new AggregateError([member], 'No', { cause: { message: 'swordfish', apiKey: 'k-123456' } });
  const text = JSON.stringify(maskThrown(describeThrow(error), maskFor([], ['swordfish'])));
  expect(text).toContain('Sent [masked]');
  expect(text).not.toMatch(/swordfish|hunter-22|k-123456/);
});
