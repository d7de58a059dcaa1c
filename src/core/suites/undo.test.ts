import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { addSuites, applyEdit, editStep, editSuite, moveStep } from './edits.ts';
import { mergeSiteData, trimUnchanged } from './merge.ts';
import { QUICK } from './test-data/arbitraries.ts';

const siteOf = (suites, steps, input) => ({
  mutedRules: [],
  suites: Array.from({ length: suites }, (_, suite) => ({
    id: `${suite}`,
    name: `Suite ${suite}`,
    snapshot: [{ name: 'a', description: input }],
    steps: Array.from({ length: steps }, (_, step) => ({
      id: `${step}`,
      tool: 'a',
      input,
      expect: 'success',
    })),
  })),
});

test('an undo step holds the edit, not the site', () => {
  const before = siteOf(200, 30, 'x'.repeat(1400));
  const after = applyEdit(
    before,
    editStep('7', '3', (step) => ({ ...step, skip: true })),
  );
  expect(JSON.stringify(trimUnchanged(before, after)).length).toBeLessThan(25_000);
});

test('a trimmed edit is undone as the whole one is, whatever another panel did since', () => {
  const id = fc.constantFrom('0', '1', '2');
  const edit = fc
    .tuple(id, id, fc.nat(5), fc.nat(9))
    .map(
      ([suite, step, kind, value]) =>
        [
          editStep(suite, step, (old) => ({ ...old, input: value })),
          editStep(suite, step, () => []),
          moveStep(suite, step, 1),
          editSuite(suite, () => []),
          editSuite(suite, (old) => ({ ...old, snapshot: [{ name: `${value}` }] })),
          addSuites([{ id: `new ${value}`, name: 'New', steps: [] }]),
        ][kind],
    );
  const attempt = (work) => {
    try {
      return work();
    } catch {
      return undefined;
    }
  };
  fc.assert(
    fc.property(edit, edit, (mine, theirs) => {
      const before = siteOf(3, 3, 'x');
      const after = applyEdit(before, mine);
      const current = attempt(() => applyEdit(after, theirs)) ?? after;
      const trimmed = trimUnchanged(before, after);
      expect(attempt(() => mergeSiteData(trimmed.after, trimmed.before, current))).toEqual(
        attempt(() => mergeSiteData(after, before, current)),
      );
    }),
    QUICK,
  );
});
