// Suites as they are recorded from calls, and then run on a page whose tools are plain functions.

import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { returned } from '../model/call.ts';
import { callWith, TOP, toolWith } from '../model/test-data/builders.ts';
import { findMismatches } from './match.ts';
import { appendPrompt } from './prompt.ts';
import { recordSteps, whyUnsavable } from './record.ts';
import { runSteps } from './run-steps.ts';
import { QUICK } from './test-data/arbitraries.ts';

const outcomeOf = (result) => returned(typeof result === 'string' ? result : JSON.stringify(result));
const call = (name, input, result) =>
  callWith({ tool: toolWith({ name }), input: JSON.stringify(input), outcome: outcomeOf(result) });
const record = (calls, options = {}, earlier = []) =>
  recordSteps(calls, earlier, {
    site: TOP.origin,
    strictness: 'shape',
    linksResults: true,
    includeSecrets: false,
    ...options,
  });
const envelope = (text, structuredContent) => ({ content: [{ type: 'text', text }], structuredContent });

async function replay(steps, results, mutedRules = []) {
  const [sent, reports] = [[], []];
  const tools = Object.keys(results).map((name) => ({
    name,
    origin: TOP.origin,
    framePath: '',
    definition: toolWith({ name }),
  }));
  const driver = {
    site: TOP.origin,
    watchTools: async (pick) => pick(tools),
    match: async (expected, actual) => findMismatches(expected, actual),
    async call({ name }, input) {
      sent.push(input);
      return { outcome: outcomeOf(results[name]) };
    },
  };
  const onStep = (report, index) => reports.splice(index, 1, report);
  await runSteps({ steps }, driver, {
    signal: new AbortController().signal,
    secrets: {},
    mutedRules,
    onStep,
  });
  return { sent, failures: reports.flatMap(({ failures }) => failures.map(({ message }) => message)) };
}

test.each([
  [{ success: false }, undefined, ['The call failed.']],
  ['Error: closed', { $type: 'string' }, ['The call failed.']],
  [{ error: 'Closed' }, { error: { $type: 'string' } }, ['The call failed.']],
  [{ success: false }, { success: { $type: 'boolean' } }, ['The call failed.']],
  [{ success: false }, { success: false }, []],
  ['Error: closed', { $pattern: '^Error: c' }, []],
  [{ success: false, n: 1 }, { success: false, n: 2 }, ['result.n does not match.']],
  [{ error: 0.05 }, undefined, []],
  [envelope('Four crates', { total: 4 }), { total: 4 }, []],
  [envelope('Four crates', { total: 4 }), { $contains: 'crates' }, []],
])('%j, where a success with %j is expected, gives %j', async (answer, result, failures) => {
  const steps = [{ id: 'a', tool: 'a', input: {}, expect: 'success', result }];
  expect((await replay(steps, { a: answer })).failures).toEqual(failures);
});

test("the default expectation checks a list's items, but not the keys that vary among them", async () => {
  const items = [
    { sku: 'a', left: 1, note: 'Low', bin: null },
    { sku: 'b', left: 2, bin: 4 },
  ];
  const { steps } = record([call('search_stock', {}, { items })]);
  const failuresWith = async (later) => (await replay(steps, { search_stock: { items: later } })).failures;
  expect(await failuresWith([{ sku: 'c', left: 0, bin: 'x' }])).toEqual([]);
  expect(await failuresWith([{ code: 'c', count: 0, bin: 1 }])).toEqual([
    'result.items[0].sku does not match.',
    'result.items[0].left does not match.',
  ]);
});

test('equal ids are each linked to their own source', async () => {
  const { steps, links } = record([
    call('create_cart', {}, { id: 1 }),
    call('search_products', {}, { items: [{ id: 1 }] }),
    call('add_to_cart', { cartId: 1, productId: 1, quantity: 1 }, {}),
  ]);
  expect(links.map(({ isAmbiguous }) => isAmbiguous)).toEqual([false, false]);
  const { sent } = await replay(steps, {
    create_cart: { id: 2 },
    search_products: { items: [{ id: 1 }] },
    add_to_cart: {},
  });
  expect(sent[2]).toEqual({ cartId: 2, productId: 1, quantity: 1 });
});

test('an id that may be a coincidence is asked about, and linked only if the person says so', () => {
  const calls = [call('create_cart', {}, { id: 1 }), call('add_to_cart', { cartId: 1, productId: 1 }, {})];
  const { steps, links } = record(calls);
  expect(links.filter(({ isAmbiguous }) => isAmbiguous)).toMatchObject([{ key: 'add_to_cart/productId' }]);
  expect(steps[1].input).toEqual({ cartId: { $from: 'create_cart/id' }, productId: 1 });
  const linkChoices = { 'add_to_cart/cartId': -1, 'add_to_cart/productId': 0 };
  expect(record(calls, { linkChoices }).steps[1].input).toEqual({
    cartId: 1,
    productId: { $from: 'create_cart/id' },
  });
});

test.each([
  ['as text', (id) => ({ id }), (id) => ({ orderId: String(id) })],
  ['as a number', (id) => ({ id: String(id) }), (id) => ({ order_id: id })],
  ['in lists', (id) => ({ ids: [id] }), (id) => ({ orderIds: [id] })],
  ['in structuredContent', (id) => envelope('Placed', { id }), (id) => ({ orderId: id })],
  ['in a sentence', (id) => `Placed order #${id}.`, (id) => ({ orderId: id })],
  [
    'in a sentence under a key',
    (id) => ({ message: `${id} cases in order PO-${id}.` }),
    (id) => ({ ref: `PO-${id}` }),
  ],
  ['in a sentence beside data', (id) => envelope(`Placed order ${id}`, { done: true }), (id) => ({ id })],
])('an id %s follows the result of each run', async (_, resultWith, inputWith) => {
  const id = fc.integer({ min: 1, max: 1e7 });
  await fc.assert(
    fc.asyncProperty(id, id, async (first, later) => {
      const { steps } = record([
        call('place_order', {}, resultWith(first)),
        call('cancel_order', inputWith(first), {}),
      ]);
      const run = await replay(steps, { place_order: resultWith(later), cancel_order: {} });
      expect(run).toEqual({ sent: [{}, inputWith(later)], failures: [] });
    }),
    { ...QUICK, numRuns: 25 },
  );
});

test('a call that is saved later is linked to a step that was saved before', () => {
  const first = call('place_order', {}, { id: 7 });
  const earlierCalls = new Map([['place_order', first]]);
  const { steps } = record([call('cancel_order', { id: 7 }, {})], { earlierCalls }, record([first]).steps);
  expect(steps[0].input).toEqual({ id: { $from: 'place_order/id' } });
});

test('a long integer is never rounded: it is sent as text, or refused', async () => {
  const [recorded, later] = ['9007199254740993', '9007199254740995'];
  const { steps } = record([call('post', {}, `{"id":${recorded}}`), call('like', { id: recorded }, {})]);
  const results = { post: envelope(`{"id":${later}}`), like: {} };
  expect((await replay(steps, results)).sent[1]).toEqual({ id: later });
  steps[1].input = { id: { $from: 'post/id' } };
  expect(await replay(steps, results)).toEqual({
    sent: [{}],
    failures: [expect.stringContaining('would be rounded')],
  });
});

test('a muted budget fails no step', async () => {
  const results = { read: 'x'.repeat(1501) };
  const { steps } = record([call('read', {}, results.read)]);
  expect((await replay(steps, results, ['tool-name-budget'])).failures).toEqual(['Result is over budget.']);
  expect((await replay(steps, results, ['result-budget'])).failures).toEqual([]);
});

test.each(['cancelled', 'refused', 'unknown', 'waiting'])('a call that is %s is not a step', (status) => {
  expect(whyUnsavable(callWith({ outcome: { status } }))).toMatch(/^it/);
});

test('a chat that is saved again adds only its new prompts', () => {
  const twice = appendPrompt(appendPrompt(undefined, 'Order milk'), 'Order milk\n\nAnd tea');
  expect(twice).toBe('Order milk\nAnd tea');
  expect(appendPrompt(twice, 'Order milk\n\nAnd tea\n\nAnd tea')).toBe('Order milk\nAnd tea\nAnd tea');
});
