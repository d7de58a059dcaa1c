import * as fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { returned } from '../model/call.ts';
import {
  callWith,
  frameWith,
  pageWith,
  TOP,
  toolWith,
  validatorOnThisThread,
} from '../model/test-data/builders.ts';
import { createAuditor } from './auditor.ts';
import { summarize } from './summary.ts';
import { exportToolCosts, toolCostsOf } from './tool-costs.ts';

const audit = (parts) => createAuditor(validatorOnThisThread)(pageWith(parts));
const rulesIn = ({ findings }) => findings.map(({ rule }) => rule.id);
const LONG = { outcome: returned('a'.repeat(2000)) };

test('one changed tool is the only one judged again, and a single tool can be audited alone', async () => {
  const review = vi.fn(validatorOnThisThread.review);
  const auditor = createAuditor({ ...validatorOnThisThread, review });
  const tools = ['a', 'b', 'c'].map((name) =>
    toolWith({ name, description: '', inputSchema: { type: 'object', title: name } }),
  );
  expect((await auditor(pageWith({ tools }), { only: tools[1].key })).findings).toMatchObject([
    { toolName: 'b' },
  ]);
  expect(review).toHaveBeenCalledTimes(1);
  await auditor(pageWith({ tools }));
  review.mockClear();

  const mended = toolWith({ name: 'c', inputSchema: { type: 'object', title: 'mended' } });
  const after = await auditor(pageWith({ tools: tools.with(2, mended) }));
  expect(review.mock.calls).toEqual([[mended.inputSchema]]);
  expect(after.findings.map(({ toolName }) => toolName)).toEqual(['a', 'b']);
});

test('one fault in many calls is one finding', async () => {
  const entries = [callWith(LONG), callWith(LONG), callWith()];
  expect((await audit({ entries })).findings).toMatchObject([{ calls: { count: 2, latest: entries[1] } }]);
});

const reloadedAt = (time) => [{ time, script: 'https://shop.test/src/Hours.tsx' }];
const pageOf = (tool, hotUpdates) => ({
  tools: [tool],
  frames: [frameWith({ ...tool.frame, tools: [tool], hotUpdates })],
});

test.each([
  ['the page is reloaded', true, pageOf(toolWith({ frame: { ...TOP, documentId: 'reloaded' } }))],
  ['its tool leaves the page', true, pageOf(toolWith({ name: 'get_other' }))],
  ['a hot reload registers its tool anew', true, pageOf(toolWith({ revision: 2 }), reloadedAt(2000))],
  [
    'the call is repeated after a hot reload',
    true,
    { ...pageOf(toolWith(), reloadedAt(2000)), later: [callWith({ time: 3000 })] },
  ],
  ['the call is merely repeated', false, { later: [callWith({ time: 3000 })] }],
  ['a render registers its tool anew', false, pageOf(toolWith({ revision: 2 }), reloadedAt(500))],
  ['another module is hot reloaded', false, pageOf(toolWith(), reloadedAt(2000))],
])("once %s, a call's finding is history: %s", async (_, isHistory, { later = [], ...page }) => {
  const { findings, earlier } = await audit({ ...page, entries: [callWith(LONG), ...later] });
  expect([findings.length, earlier.map(({ rule }) => rule.id)]).toEqual(
    isHistory ? [0, ['result-budget']] : [1, []],
  );
});

const [A, B] = ['A', 'B'].map((description) => JSON.stringify({ name: 'get_hours', description }));
const CHANGES = {
  '+': { added: ['get_hours'] },
  '-': { removed: ['get_hours'] },
  '~': { changed: [{ name: 'get_hours', before: A, after: B }] },
};

/** One character for each step: a change to the tool, `h` for a hot reload, or a digit for a new route. */
test.each([
  ['+~', ['definition-changed']],
  ['+-~', ['definition-changed']],
  ['++++', ['tool-flapping']],
  ['+-+-+-+', ['tool-flapping']],
  ['+h~h-~h~h+', []],
  ['+h~~', ['definition-changed']],
  ['+~h+', []],
  ['+-+1-0+-+1-0+-+', []],
  ['+1~2-~', []],
  ['+1~~', ['definition-changed']],
])('the history %s gives %j', async (steps, rules) => {
  const [entries, hotUpdates] = [[], []];
  let route = '/0';
  for (const [time, step] of [...steps].entries()) {
    if (step === 'h') hotUpdates.push({ time, script: '' });
    else if (!(step in CHANGES)) route = `/${step}`;
    else
      entries.push({
        type: 'tools',
        frame: TOP,
        time,
        route,
        added: [],
        removed: [],
        changed: [],
        ...CHANGES[step],
      });
  }
  expect(rulesIn(await audit({ ...pageOf(toolWith(), hotUpdates), entries }))).toEqual(rules);
});

test("another site's calls do not count", async () => {
  const frame = { ...TOP, origin: 'https://other.test', slot: 'other' };
  expect(rulesIn(await audit({ entries: [callWith({ ...LONG, frame })] }))).toEqual([]);
});

test('only errors fail, and muted findings are still counted', async () => {
  const found = await audit({ tools: [toolWith({ name: 'delete_account', description: '' })] });
  expect(summarize(found, [])).toMatchObject({ verdict: 'fail', counts: { error: 1, warning: 1 } });
  expect(summarize(found, ['missing-description', 'a-rule-of-another-version'])).toMatchObject({
    verdict: 'pass',
    counts: { error: 0, warning: 1 },
    muted: [{ rule: { id: 'missing-description' }, count: 1 }],
  });
});

test.each([
  [
    'a frame that cannot be reached',
    { frames: [frameWith(), frameWith({ frameId: 1, access: 'disconnected' })] },
    'incomplete',
  ],
  ['a frame without WebMCP', { frames: [frameWith(), frameWith({ frameId: 1, access: 'policy' })] }, 'pass'],
  ['a top page without WebMCP', { tools: [], frames: [frameWith({ access: 'policy' })] }, 'incomplete'],
  ['no page at all', { tools: [], frames: [] }, 'incomplete'],
  ['a schema that was left out', { tools: [toolWith({ tooLarge: 'Too deep.' })] }, 'incomplete'],
  ['an unseen registration', { tools: [toolWith({ declaration: undefined })] }, 'pass'],
])('%s is listed as not inspected', async (_name, page, verdict) => {
  expect(summarize(await audit(page), [])).toMatchObject({ verdict, notInspected: [{}] });
});

test('a schema that the validator gives up on does not pass, and the rest of its tool is judged', async () => {
  const auditor = createAuditor({
    ...validatorOnThisThread,
    review: () => Promise.reject(new Error('too slow.')),
  });
  const found = await auditor(
    pageWith({ tools: [toolWith({ name: 'delete_all', inputSchema: { type: 'object' } })] }),
  );
  expect(summarize(found, [])).toMatchObject({ verdict: 'incomplete', counts: { warning: 1 } });
});

test('any JSON as a schema or a result is audited, and each finding has an id of its own', async () => {
  const keyword = fc.constantFrom(
    'properties',
    'required',
    'type',
    'items',
    'anyOf',
    'allOf',
    '$ref',
    'default',
    'examples',
    'enum',
    'description',
    '__proto__',
  );
  const { node } = fc.letrec((tie) => ({
    node: fc.oneof(
      { maxDepth: 4 },
      fc.jsonValue({ maxDepth: 1 }),
      fc.constantFrom('#', 'object'),
      fc.dictionary(keyword, tie('node'), { maxKeys: 4 }),
      fc.array(tie('node'), { maxLength: 3 }),
    ),
  }));
  await fc.assert(
    fc.asyncProperty(node, node, async (schema, value) => {
      const [inputSchema, text] = [JSON.parse(JSON.stringify(schema)), JSON.stringify(value)];
      const tool = toolWith({ inputSchema, outputSchema: inputSchema });
      const { findings } = await audit({
        tools: [tool],
        entries: [callWith({ tool, input: text, outcome: returned(text) })],
      });
      expect(new Set(findings.map(({ id }) => id)).size).toBe(findings.length);
    }),
    { seed: 5, numRuns: 80 },
  );
});

test('the agent sees descriptions cut to budget, heaviest first, and no debugging tools', () => {
  const key = `sk-${'a1'.repeat(12)}`;
  const sight = toolCostsOf([
    toolWith({ name: 'light', description: key }),
    toolWith({ name: 'heavy', description: 'word '.repeat(400) }),
    toolWith({ name: 'debug', annotations: { debugging: true } }),
  ]);
  expect(sight).toMatchObject({
    leftOut: 1,
    weights: [{ tool: { name: 'heavy' }, isCut: true }, { isCut: false }],
  });
  const { tools, characters } = JSON.parse(exportToolCosts(sight));
  expect(tools.map(({ description }) => description.length)).toEqual([500, '[masked]'.length]);
  expect(characters).toBe(
    JSON.stringify(tools[0]).length + JSON.stringify({ ...tools[1], description: key }).length,
  );
});
