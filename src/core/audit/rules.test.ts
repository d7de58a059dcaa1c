import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { pageWith, validatorOnThisThread } from '../model/test-data/builders.ts';
import { createAuditor } from './auditor.ts';
import { RULES } from './rules.ts';
import { DEFINITION_CASES, many } from './test-data/definitions.ts';
import { FORM_CASES, form } from './test-data/forms.ts';
import { GUESS_CASES } from './test-data/guesses.ts';
import { CONSEQUENTIAL, gives } from './test-data/pages.ts';
import { GIVES_COUNT, listed, RUN_TIME_CASES, redefinition } from './test-data/run-time.ts';

const CASES = { ...DEFINITION_CASES, ...FORM_CASES, ...GUESS_CASES, ...RUN_TIME_CASES };

async function findingsOf(id, parts) {
  const { findings } = await createAuditor(validatorOnThisThread)(pageWith(parts));
  return findings.filter(({ rule }) => rule.id === id);
}

describe.each(RULES)('$id', ({ id }) => {
  const [firing, nearMisses] = CASES[id];
  test.each(firing)('fires %#', async (page) => expect(await findingsOf(id, page)).toHaveLength(1));
  test.each(nearMisses)('lets a near miss pass %#', async (page) =>
    expect(await findingsOf(id, page)).toEqual([]),
  );
});

test.each([
  ['form-field-unnamed', form({}, { name: '', required: true }), 'error'],
  ['form-field-unnamed', form({}, { name: '' }), 'warning'],
  ['too-many-tools', many(40), 'info'],
  ['too-many-tools', many(41), 'warning'],
  ['result-breaks-schema', gives('{"error":"Closed."}', {}, GIVES_COUNT), 'warning'],
  ['result-breaks-schema', gives('{"content":[]}', {}, GIVES_COUNT), 'error'],
  [
    'definition-changed',
    { entries: [redefinition({ inputSchema: '{"enum":[1]}' }, { inputSchema: '{"enum":[2]}' })] },
    'info',
  ],
])('%s grades its findings %#', async (id, page, level) => {
  expect(await findingsOf(id, page)).toMatchObject([{ level }]);
});

test('a later change does not hide a weakened hint', async () => {
  const entries = [redefinition(CONSEQUENTIAL, {}), redefinition({}, { description: 'B' })];
  expect(await findingsOf('definition-changed', { entries })).toMatchObject([
    { message: 'Its hints became less cautious.', change: { before: listed(CONSEQUENTIAL) } },
  ]);
});

test('no guess is an error', () => {
  expect(RULES.filter(({ isGuess, level }) => isGuess && level === 'error')).toEqual([]);
});

test('each rule has a file of its name, and its row in the docs', () => {
  const files = readdirSync(new URL('rules', import.meta.url));
  expect(files.sort()).toEqual(RULES.map(({ id }) => `${id}.ts`).sort());
  const docs = readFileSync(new URL('../../../docs/audit.md', import.meta.url), 'utf8');
  const rows = [...docs.matchAll(/^\| `([\w-]+)` +\| (error|warning|info) +\|/gm)].map(
    ([, id, level]) => `${id} ${level}`,
  );
  expect(rows).toEqual(RULES.map(({ id, level }) => `${id} ${level}`));
});
