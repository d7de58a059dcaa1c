import { expect, test } from 'vitest';
import { returned } from '../model/call.ts';
import { protectSuites } from './protect.ts';
import { recordSteps } from './record.ts';

const site = 'https://shop.test';
const options = { site, strictness: 'values', linksResults: false, includeSecrets: false };
const call = (toolName, input, result) => ({
  toolName,
  input: JSON.stringify(input),
  outcome: returned(JSON.stringify(result)),
  frame: { origin: site, framePath: '' },
});

const withoutSecrets = (suites) => protectSuites(suites).suites;

const CALLS = [
  call(
    'log_in',
    { password: 'hunter22', repeat: 'hunter22', pin: 4321 },
    { token: 'tok-9999', said: 'Hi hunter22' },
  ),
  call('read', { auth: 'tok-9999' }, { error: 'No' }),
];

test('no secret is recorded: not under its key, not repeated, not from a result', () => {
  const { steps, secrets } = recordSteps(CALLS, [], options);
  expect(JSON.stringify(steps)).not.toMatch(/hunter22|4321|tok-9999/);
  expect(secrets).toEqual({ PASSWORD: 'hunter22', PIN: '4321', AUTH: 'tok-9999' });
  expect(steps[0].input.pin).toEqual({ $secret: 'PIN', $type: 'number' });
  expect(steps[1].expect).toBe('failure');
});

test('secrets that were included are taken out again for an export', () => {
  const { steps } = recordSteps(CALLS, [], { ...options, includeSecrets: true });
  const suite = { name: 'S', prompt: 'Use hunter22', steps };
  expect(JSON.stringify(suite)).toMatch(/hunter22.*4321.*tok-9999/);
  expect(JSON.stringify(withoutSecrets([suite]))).not.toMatch(/hunter22|4321|tok-9999/);
});

test('a different password gets a different placeholder from the one that the suite has', () => {
  const first = recordSteps([call('log_in', { password: 'wrong' }, {})], [], options);
  const later = ['right', 'wrong'].map((password) => call('log_in', { password }, {}));
  const { steps } = recordSteps(later, first.steps, { ...options, named: first.secrets });
  expect(steps.map(({ id, input }) => [id, input.password.$secret])).toEqual([
    ['log_in_2', 'PASSWORD_2'],
    ['log_in_3', 'PASSWORD'],
  ]);
});

test('only ids that first appeared in a result are linked to it', () => {
  const calls = [
    call('order', { sku: 'A-100' }, { id: 7, sku: 'A-100', state: 'open', cases: 2 }),
    call('change', { orderId: 7, sku: 'A-100', state: 'open', cases: 7 }, {}),
  ];
  const { steps } = recordSteps(calls, [], { ...options, linksResults: true });
  expect(steps[1].input).toEqual({ orderId: { $from: 'order/id' }, sku: 'A-100', state: 'open', cases: 7 });
});

test('no secret is recorded from JSON inside a string, or as the key of a result', () => {
  const envelope = { content: [{ text: '{"token":"tok-9999"}' }] };
  const calls = [
    call('log_in', { body: '{"password":"hunter22"}' }, envelope),
    call('read', { auth: 'tok-9999' }, { sessions: { 'tok-9999': 'open' } }),
  ];
  expect(JSON.stringify(recordSteps(calls, [], options).steps)).not.toMatch(/hunter22|tok-9999/);
  const { steps } = recordSteps(calls.slice(0, 1), [], { ...options, includeSecrets: true });
  expect(JSON.stringify(withoutSecrets([{ name: 'S', steps }]))).not.toMatch(/hunter22|tok-9999/);
});

test('suites that are exported together give each password its own placeholder', () => {
  const suites = ['first-one', 'second-one', 'first-one'].map((password) => ({
    name: 'S',
    steps: recordSteps([call('log_in', { password }, {})], [], { ...options, includeSecrets: true }).steps,
  }));
  const names = withoutSecrets(suites).map(({ steps }) => steps[0].input.password.$secret);
  expect(names).toEqual(['PASSWORD', 'PASSWORD_2', 'PASSWORD']);
});

test("a call that is saved alone gives away no earlier call's secret, and takes no other suite's name", () => {
  const other = recordSteps([call('log_in', { password: 'hunter22' }, {})], [], options);
  const later = call('orders', { session: 'tok-9999', confirm: 'hunter22', password: 'another' }, {});
  const context = { known: ['tok-9999', 'hunter22'], siteSuites: [other] };
  expect(recordSteps([later], [], { ...options, ...context }).steps[0].input).toEqual({
    session: { $secret: 'SESSION' },
    confirm: { $secret: 'CONFIRM' },
    password: { $secret: 'PASSWORD_2' },
  });
});
