import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { findDrift, takeSnapshot } from './drift.ts';
import { findNarrowings } from './schema-drift.ts';
import { absoluteOrigin, relativeOrigin } from './target.ts';
import { QUICK } from './test-data/arbitraries.ts';

const withP = (p) => ({ type: 'object', properties: { p } });
const [text, number] = [{ type: 'string' }, { type: 'number' }];
const email = { ...text, format: 'email' };
const codes = Array.from({ length: 1500 }, (_, index) => `c${index}`);

test.each([
  [number, { type: 'integer' }, 'Parameter p is now integer, was number.'],
  [text, { enum: ['a'] }, 'Parameter p is now "a", was string.'],
  [{ enum: ['a', 'b'] }, { enum: ['a'] }, 'no longer allows "b"'],
  [{ enum: codes }, { enum: codes.slice(1) }, 'no longer allows "c0"'],
  [
    { anyOf: [email, { ...text, maxLength: 9 }] },
    { anyOf: [email, { ...text, maxLength: 5 }] },
    'p is narrowed',
  ],
  [{ type: ['string', 'null'] }, text, 'no longer allows null'],
  [{ anyOf: [text, number] }, text, 'was number'],
  [{ ...number, maximum: 9 }, { ...number, maximum: 5 }, 'maximum is now 5, was 9'],
  [{ ...number, multipleOf: 2 }, { ...number, multipleOf: 4 }, 'multipleOf is now 4'],
  [text, { ...text, pattern: '^a' }, 'pattern is now "^a"'],
  [{ type: 'array', items: text }, { type: 'array', items: { ...text, minLength: 1 } }, 'p[0] is narrowed'],
  [withP(text), { ...withP(text), required: ['p'] }, 'p.p is newly required'],
  [withP(text), { type: 'object' }, 'p.p is gone'],
  [withP(text), { ...withP(text), additionalProperties: false }, 'other keys are now refused'],
])('change %# is breaking, and the way back is not', (wide, narrow, message) => {
  expect(findNarrowings(withP(wide), withP(narrow))).toEqual([expect.stringContaining(message)]);
  expect(findNarrowings(withP(narrow), withP(wide))).toEqual([]);
});

test('a reworded schema is not narrowed, however open or recursive it is', () => {
  const open = {
    type: 'object',
    properties: { map: { type: 'object' }, list: { type: 'array' }, self: { $ref: '#' }, any: {} },
  };
  expect(findNarrowings(open, { ...open, description: 'New words' })).toEqual([]);
  expect(findNarrowings(withP(text), { ...withP({ $ref: '#/$defs/t' }), $defs: { t: text } })).toEqual([]);
});

test('drift is judged against every definition seen, on whichever site the suite runs', () => {
  const tool = (name, origin, rest) => ({ name, description: 'D', frame: { origin }, ...rest });
  const hints = (consequentialHint) => ({ annotations: { consequentialHint } });
  const [staging, live] = ['https://staging.test', 'https://live.test'];
  const snapshot = takeSnapshot(
    [tool('varies', staging), tool('pay', 'https://pay.staging.test', hints(true)), tool('gone', staging)],
    staging,
  );
  const seen = [
    tool('varies', live, { description: 'Other' }),
    tool('varies', live),
    tool('pay', 'https://pay.live.test', hints(false)),
    tool('added', live),
  ];
  expect(findDrift(snapshot, seen, live).map(({ tool, breaking }) => [tool, breaking])).toEqual([
    ['pay', true],
    ['gone', true],
    ['added', false],
  ]);
});

test('an origin made relative to a site comes back the same on that site', () => {
  const origin = fc
    .tuple(
      fc.constantFrom('http', 'https'),
      fc.constantFrom('shop.test', 'pay.shop.test', 'myshop.test', 'localhost', '127.0.0.1', '[::1]'),
      fc.constantFrom('', ':3000', ':4000'),
    )
    .map(([scheme, host, port]) => `${scheme}://${host}${port}`);
  fc.assert(
    fc.property(origin, origin, (own, site) => absoluteOrigin(relativeOrigin(own, site), site) === own),
    QUICK,
  );
});
