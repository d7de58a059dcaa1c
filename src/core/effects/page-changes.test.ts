import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { isRestless, looksLikeClock, restlessSpots } from './background.ts';
import { linesOf } from './block.ts';
import { diffBlocks } from './diff-blocks.ts';
import { EFFECT_LIMITS } from './limits.ts';
import { groupChanges } from './page-changes.ts';
import { excerpts, splitChange } from './split-change.ts';
import { describeList } from './wording.ts';

const SEEDED = { seed: 1, numRuns: 300 };

let lastNode = 0;
const block = (text, children = [], more = {}) => ({
  node: ++lastNode,
  shape: 'div.',
  text,
  children,
  ...more,
});
const item = (text, children = []) => block(text, children, { shape: 'li.', role: 'item' });
const row = (...cells) =>
  item(
    '',
    cells.map((text) => block(text, [], { shape: 'td.', role: 'cell' })),
  );
const rebuilt = (old) => ({ ...old, node: ++lastNode, children: old.children.map(rebuilt) });
const root = (children) => block('', children, { node: 0 });

const diff = (before, after) => diffBlocks({ before: root(before), after: root(after) }, (node) => node);
const group = (differences) =>
  groupChanges(differences, (target) => ({ place: [], target, isControl: false }));
const lines = (before, after) =>
  group(diff(before, after)).changes.map((change) =>
    change.kind === 'list' ? describeList(change) : `${change.before} → ${change.after}`,
  );

test('a table that is built anew shows only the cell that differs', () => {
  const table = (level) => [
    block('', [row('Tea', '12', '12'), row('Oat milk', '12', level), row('Cups', '1', '2')]),
  ];
  expect(lines(table('12'), table('18'))).toEqual(['12 → 18']);
});

test('a list is one line once three items differ, or its order does', () => {
  const items = [...'abcde'].map((text) => item(text));
  expect(lines(items, items.slice(2))).toEqual(['a → ', 'b → ']);
  expect(lines(items, [...items.slice(3), item('f')])).toEqual(['5 → 3 items (1 added, 3 removed)']);
  expect(lines(items, [...items].reverse())).toEqual(['5 items (reordered)']);
  const marked = items.map((one) => ({ ...one, text: `${one.text}!` }));
  expect(lines(items, marked)).toEqual(['5 items (5 changed)']);
});

test('the cells of a row, and a few paragraphs, are no list', () => {
  expect(lines([row('x', ...'123456')], [row('x', ...'abcdef')])).toHaveLength(6);
  expect(
    lines(
      [...'123'].map((text) => block(text)),
      [...'abc'].map((text) => block(text)),
    ),
  ).toHaveLength(3);
});

test('changes past the limit are counted', () => {
  const cells = (text) => [row('x', ...Array(EFFECT_LIMITS.changes + 7).fill(text))];
  expect(group(diff(cells('a'), cells('b'))).more).toBe(7);
});

const words = fc.array(fc.constantFrom('a', 'b', 'c', '12'), { maxLength: 3 }).map((some) => some.join(' '));
const trees = fc.letrec((tie) => ({
  children: fc.oneof({ maxDepth: 3 }, fc.constant([]), fc.array(tie('tree'), { maxLength: 5 })),
  tree: fc
    .tuple(words, tie('children'), fc.constantFrom(undefined, 'item', 'cell'))
    .map(([text, children, role]) => block(text, children, { role })),
})).children;

test('rebuilding a page with the same text changes nothing', () => {
  fc.assert(
    fc.property(trees, (page) => void expect(diff(page, page.map(rebuilt))).toEqual([])),
    SEEDED,
  );
});

test('the differences account for every line that came or went', () => {
  const split = (texts) => texts.flatMap((text) => text.split('\n')).filter(Boolean);
  fc.assert(
    fc.property(trees, trees, (before, after) => {
      const differences = diff(before, after);
      const gained = [...linesOf(root(before)), ...split(differences.map((one) => one.after))];
      const lost = [...linesOf(root(after)), ...split(differences.map((one) => one.before))];
      expect(gained.sort()).toEqual(lost.sort());
    }),
    SEEDED,
  );
});

test("a list's counts add up", () => {
  const lists = fc
    .array(words.filter(Boolean), { maxLength: 12 })
    .map((texts) => texts.map((text) => item(text)));
  fc.assert(
    fc.property(lists, lists, (before, after) => {
      for (const change of group(diff(before, after)).changes) {
        if (change.kind !== 'list') continue;
        expect([change.itemsBefore, change.itemsAfter]).toEqual([before.length, after.length]);
        expect(change.added - change.removed).toBe(after.length - before.length);
      }
    }),
    SEEDED,
  );
});

test('a split change gives both texts back, and excerpts keep what differs', () => {
  fc.assert(
    fc.property(words, words, fc.nat(400), (one, other, padding) => {
      const [before, after] = [one, other].map((text) => `${'word '.repeat(padding)}${text} end`);
      const { start, removed, added, end } = splitChange(before, after);
      expect([start + removed + end, start + added + end]).toEqual([before, after]);
      const cut = excerpts(before, after, 100);
      expect(cut.before === cut.after).toBe(before === after);
      expect(cut.after.length).toBeLessThanOrEqual(102);
    }),
    SEEDED,
  );
});

const sighting = (before, after, spot = 'nav') => ({ spot, before, after });

test.each([
  ['09:59:59', '10:00:00', true],
  ['Ends in 4:00', 'Ends in 3:59', true],
  ['Table at 19:30', 'Table at 20:00', false],
  ['Cart 1 10:00:00', 'Cart 2 10:00:01', false],
  ['1', '2', false],
])('%s to %s looks like a clock: %s', (before, after, isClock) => {
  expect(looksLikeClock(sighting(before, after), 500)).toBe(isClock);
});

test('only what changes in every quiet period is background, and only those words of it', () => {
  const spots = restlessSpots([
    [sighting('Cart 2 online 8', 'Cart 2 online 9'), sighting('Saved', '', 'toast')],
    [sighting('Cart 2 online 9', 'Cart 2 online 10')],
  ]);
  expect(isRestless(sighting('Cart 1 online 7', 'Cart 1 online 8'), spots)).toBe(true);
  expect(isRestless(sighting('Cart 1 online 7', 'Cart 2 online 8'), spots)).toBe(false);
  expect(isRestless(sighting('', 'Saved', 'toast'), spots)).toBe(false);
});

test('a clock keeps its spot though the page builds it anew', () => {
  const [first, second, third] = ['1', '2', '3'].map((time) => [block('', [block('Shop'), block(time)])]);
  expect(diff(first, second).map(({ spot }) => spot)).toEqual([diff(second, third)[0].spot]);
});
