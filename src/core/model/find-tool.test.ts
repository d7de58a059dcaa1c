import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { nearestName, toolsNamed } from './find-tool.ts';

const NAMES = ['search_stock', 'set_reorder_level', 'place_order', 'get_order'];

test.each([
  ['serch_stock', 'search_stock'],
  ['placeOrder', 'place_order'],
  ['GET-ORDER', 'get_order'],
  ['reorder', 'set_reorder_level'],
  ['weather', undefined],
  ['', undefined],
])('"%s" is taken for %s', (typed, meant) => {
  expect(nearestName(typed, NAMES)).toBe(meant);
});

test('a name with one character wrong is found', () => {
  fc.assert(
    fc.property(fc.constantFrom(...NAMES), fc.nat(8), fc.stringMatching(/^[a-z]?$/), (name, at, typo) => {
      expect(nearestName(name.slice(0, at) + typo + name.slice(at + 1), NAMES)).toBe(name);
    }),
    { seed: 1 },
  );
});

test('a frame is chosen by its name or its origin', () => {
  const tools = [
    ['', 'https://a.test'],
    ['0', 'https://b.test'],
    ['0.1', 'https://b.test'],
  ].map(([framePath, origin]) => ({ name: 'pay', frame: { framePath, origin } }));
  const chosen = (frame) => toolsNamed(tools, 'pay', frame).map((tool) => tools.indexOf(tool));
  expect([undefined, 'top', '0.1', 'https://b.test', '2'].map(chosen)).toEqual([
    [0, 1, 2],
    [0],
    [2],
    [1, 2],
    [],
  ]);
});
