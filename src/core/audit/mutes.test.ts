import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { budgetFailures } from '../suites/failures.ts';
import { muteCovering, mutesOn, readMute, storedMute, writeMute } from './mutes.ts';

test('a mute reads back as it was written, whatever the tool is called', () => {
  fc.assert(
    fc.property(fc.option(fc.string(), { nil: undefined }), (tool) => {
      expect(readMute(writeMute({ rule: 'a-rule', tool }))).toEqual({ rule: 'a-rule', tool });
    }),
    { seed: 1 },
  );
});

test("a tool's mute covers that tool and that rule alone", () => {
  const covering = (rule, tool) => muteCovering(['a:find', 'b'], { rule, tool });
  expect([covering('a', 'find'), covering('b', 'find'), covering('b')]).toEqual(['a:find', 'b', 'b']);
  expect([covering('a', 'find_all'), covering('a'), covering('c', 'find')].filter(Boolean)).toEqual([]);
});

test("a budget that is muted for one tool still fails another's step", () => {
  const failures = (name) =>
    budgetFailures({ name, description: 'x'.repeat(501) }, { outcome: { status: 'cancelled' } }, [
      'tool-description-budget:find',
    ]).length;
  expect([failures('find'), failures('other')]).toEqual([0, 1]);
});

test('a mute on a local file holds for that file, and one stored without a page for all', () => {
  const file = (name) => ({ origin: 'file://', url: `file:///pages/${name}` });
  const stored = ['old', storedMute('a:find', file('my%20a.html?x#y'))];
  expect(mutesOn(file('my%20a.html'), stored)).toEqual(['old', 'a:find']);
  expect(mutesOn(file('b.html'), stored)).toEqual(['old']);
  expect(storedMute('a', { origin: 'https://a.test', url: 'https://a.test/b' })).toBe('a');
});
