import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { appendSteps, editStep, editSuite, moveStep } from './edits.ts';
import { EditConflict, mergeSiteData } from './merge.ts';
import { QUICK } from './test-data/arbitraries.ts';

const step = (id) => ({ id, tool: id, input: {}, expect: 'success' });
const START = { suites: [{ id: 's', name: 'S', steps: [...'abcdef'].map(step) }], mutedRules: [] };

const editsOf = (ids, added) =>
  fc.oneof(
    fc
      .tuple(fc.constantFrom(...ids), fc.nat(9))
      .map(([id, n]) => editStep('s', id, (old) => ({ ...old, input: { n } }))),
    fc.constantFrom(...ids).map((id) => editStep('s', id, () => [])),
    fc.constant(editSuite('s', (suite) => appendSteps(suite, [step(added)]))),
    fc.constant((data) => ({ ...data, mutedRules: [...data.mutedRules, added].sort() })),
  );
const moves = fc
  .tuple(fc.constantFrom(...'abc'), fc.integer({ min: -6, max: 6 }))
  .map((move) => moveStep('s', ...move));

test("undo takes back one panel's edit and keeps the other's", () => {
  fc.assert(
    fc.property(fc.oneof(editsOf('abc', 'x'), moves), editsOf('def', 'y'), (mine, theirs) => {
      const edited = mine(START);
      const undone = mergeSiteData(edited, START, theirs(edited));
      expect(undone).toEqual(theirs(START));
    }),
    QUICK,
  );
});

test('undo refuses where the other panel built on the edit', () => {
  const added = editSuite('s', (suite) => appendSteps(suite, [step('x')]))(START);
  const builtOn = editStep('s', 'x', (old) => ({ ...old, skip: true }))(added);
  expect(() => mergeSiteData(added, START, builtOn)).toThrow(EditConflict);
});
