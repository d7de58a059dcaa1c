import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { findDirectiveError } from './directives.ts';
import { expectationFor } from './expectation.ts';
import { mismatchFailures } from './failures.ts';
import { fillExpected, fillInput } from './fill.ts';
import { findMismatches } from './match.ts';
import { escapeData } from './operators.ts';
import { createProtector } from './protect.ts';
import { resultOf, subjectFor } from './result.ts';
import { data, QUICK } from './test-data/arbitraries.ts';

const matches = (expected, actual) => findMismatches(expected, actual).length === 0;
const none = { secrets: {}, results: new Map() };

test.each([
  [{ $pattern: '^a.c$' }, 'abc', 'abcd'],
  [{ $pattern: '(?i)FERN' }, 'a fern', 'a fir'],
  [{ $contains: 'ern' }, 'fern', ['ern']],
  [{ $gt: 5 }, 6, 5],
  [{ $gte: 5, $lt: 7 }, 5, 7],
  [{ $lte: 5 }, 5, '5'],
  [{ $type: 'object' }, {}, []],
  [{ $type: 'null' }, null, 0],
  [{ a: { $any: false } }, { a: null }, {}],
  [{ a: 1 }, { a: 1, b: 2 }, { a: '1' }],
  [
    [1, 2],
    [1, 2],
    [1, 2, 3],
  ],
  [{ $each: { a: { $gt: 1 } } }, [{ a: 2 }, { a: 3 }], [{ a: 2 }, { a: 1 }]],
  [{ $each: 1 }, [], {}],
  [{ constructor: { $any: true } }, { constructor: 1 }, {}],
])('%j accepts %j and not %j', (expected, good, bad) => {
  expect([matches(expected, good), matches(expected, bad)]).toEqual([true, false]);
});

test.each([
  [{ $eq: 1 }, '"$eq" is not an operator'],
  [{ $gt: '5' }, '$gt needs a number'],
  [{ $type: 'integer' }, '$type needs one of'],
  [{ $pattern: '(' }, '$pattern needs a regular expression'],
  [{ $pattern: '(?x)a' }, '$pattern needs a regular expression'],
  [{ $value: 1 }, '"$value" is not an operator'],
  [{ $from: 'a', $gt: 1 }, '$from stands alone'],
  [{ $secret: 'lower' }, 'in capitals'],
])('%j is an error', (directive, message) => {
  expect(findDirectiveError({ a: [directive] }, 'result')).toEqual({
    path: ['a', 0],
    message: expect.stringContaining(message),
  });
});

test('any data is sent as it was recorded, and meets the expectations made of it', () => {
  fc.assert(
    fc.property(data, (value) => {
      const escaped = escapeData(value);
      expect(findDirectiveError(escaped, 'input')).toBeUndefined();
      expect(JSON.stringify(fillInput(escaped, none))).toBe(JSON.stringify(value));
      for (const strictness of ['shape', 'values']) {
        expect(findMismatches(expectationFor(value, strictness, createProtector({})), value)).toEqual([]);
      }
    }),
    QUICK,
  );
});

test('an earlier result is data, even where it looks like a directive', () => {
  fc.assert(
    fc.property(data, (value) => {
      const sources = { secrets: { A: 'x' }, results: new Map([['a', { value: { 'b/~': value } }]]) };
      const reference = { $from: 'a/b~1~0' };
      expect(JSON.stringify(fillInput({ k: reference }, sources))).toBe(JSON.stringify({ k: value }));
      expect(matches(fillExpected(reference, sources), value)).toBe(true);
    }),
    QUICK,
  );
});

test('a missing value is refused, never guessed', () => {
  const sources = { secrets: { PIN: '0x1' }, results: new Map([['a', { value: {} }]]) };
  expect(() => fillInput({ n: { $gt: 5 } }, sources)).toThrow('n is only a constraint');
  expect(() => fillInput({ $from: 'a/id' }, sources)).toThrow('nothing at "a/id"');
  expect(() => fillInput({ $from: 'b' }, sources)).toThrow('No earlier step');
  expect(() => fillInput({ $secret: 'KEY' }, sources)).toThrow('WEBMCP_SECRET_KEY');
  expect(() => fillInput({ $secret: 'PIN', $type: 'number' }, sources)).toThrow('must be a number');
  expect(fillInput({ n: { $gt: 5, $value: 6 } }, sources)).toEqual({ n: 6 });
});

test('an envelope stands for its value, and text operators see text', () => {
  const text = JSON.stringify({ content: [{ type: 'text', text: '{"n":42}' }] });
  const result = resultOf({ outcome: { status: 'returned', text, length: text.length } });
  expect(subjectFor({ n: 42 }, result)).toEqual({ n: 42 });
  expect(subjectFor({ $contains: '42' }, result)).toBe('{"n":42}');
});

test('a mismatch shows no secret, by key or by echo', () => {
  const actual = { token: 'tok', pin: 1234, note: `${'x'.repeat(290)} swordfish`, count: 987654 };
  const failures = mismatchFailures(findMismatches({ token: 'old', pin: 1, note: '', count: 0 }, actual), [
    'swordfish',
    '987654',
  ]);
  expect(failures).toHaveLength(4);
  expect(JSON.stringify(failures)).not.toMatch(/tok\\|old|1234|sword|9876/);
});
