import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { exportTrace } from '../agent/transcript.ts';
import { consoleSnippet, exportTimeline } from '../export/export-timeline.ts';
import { returned } from '../model/call.ts';
import { protectSuites } from '../suites/protect.ts';
import { recordSteps } from '../suites/record.ts';
import { declaredSecrets } from './declared.ts';
import { createSecretRecorder } from './recorder.ts';
import { createMaskLog } from './review.ts';
import { maskDefinition, maskText, recordedSecretsOf, secretsIn, secretsOfCalls } from './secrets.ts';

const site = 'https://shop.test';
const call = (input, result, more = {}) => ({
  type: 'call',
  time: 0,
  toolName: 'act',
  frame: { origin: site, framePath: '', label: 'Top page' },
  input: JSON.stringify(input),
  outcome: returned(typeof result === 'string' ? result : JSON.stringify(result)),
  ...more,
});
const record = (calls, more = {}) =>
  recordSteps(calls, [], { site, strictness: 'values', includeSecrets: false, ...more });
const timelineOf = (calls, more = {}) =>
  exportTimeline({ entries: calls, activity: [], dropped: 0 }, { known: secretsOfCalls(calls), ...more });

/** The text of every way out for these calls. */
function everyExport(calls) {
  const known = secretsOfCalls(calls);
  const included = record(calls, { includeSecrets: true }).steps;
  const chat = calls.map((one) => ({
    type: 'call',
    input: JSON.parse(one.input),
    call: one,
    reply: { text: `<page>\n${one.outcome.text}\n</page>` },
  }));
  return [
    timelineOf(calls),
    ...calls.map((one) => consoleSnippet(one, { known })),
    JSON.stringify(record(calls).steps),
    JSON.stringify(
      protectSuites([{ name: 'S', steps: included }], { known, exact: calls.flatMap(recordedSecretsOf) })
        .suites,
    ),
    exportTrace(chat, []),
  ].join('\n');
}

const KEY_LINE = `${'-'.repeat(5)}BEGIN RSA PRIVATE KEY${'-'.repeat(5)}`;

test.each([
  ['https://a.test/f?X-Amz-Signature=§&X-Amz-Date=20260101', 'deadbeef'],
  ['https://a.test/?refresh_token=§&q=1', 'sesame'],
  ['https://a.test/?a=1&client_secret=§', 'sesame'],
  ['https://a.test/#accessToken=§', 'sesame'],
  ['https://a.test/?next=%2Fb%3Ftoken%3D§%26q%3D1', 'sesame'],
  ['https://a.test/cb?code=§&state=1', '4f9c2b7e11d04a6b'],
  ['password=§&user=a', 'two+words%21'],
  ['user%5Bpassword%5D=§&user%5Bname%5D=a', 'sesame'],
  ['Server=db;Pwd=§;Database=shop', 'sesame'],
  ['DB_PASSWORD="§" npm start', 'two words'],
  ['Cookie: theme=dark; sid=§; lang=en', 'abc'],
  ['Set-Cookie: shop=§; Path=/; Max-Age=3600', 'k3j4h5g6f7'],
  ['authorization: bearer §', 'sesame'],
  ['sent bearer § twice', 'abcdef123456'],
  ['X-Api-Key: §\nAccept: */*', 'k3j4h5g6f7'],
  ["{ user: 'a', password: '§' }", 'two words'],
  ['Wrong password: §. Try again.', 'hunter2'],
  ['{"name":"password","value":"§"}', 'sesame'],
  ['[{"value":"§","name":"X-Auth-Token"}]', 'sesame'],
  ['[["password","§"],["user","a"]]', 'sesame'],
  ['HTTP 400: {"card":{"number":"§","brand":"visa"}} (retry)', '4111 1111 1111 1111'],
  ['HTTP 400: {"recoveryCodes":["§"]}', 'sesame'],
  ['HTTP 400: {"body":"{\\"pw\\":\\"§\\"}"}', 'sesame'],
  ['{"body":"{\\"pw\\":\\"§\\",\\"cut', 'sesame'],
  ['{"credentials":{"user":"admin","blob":"§"}}', 'k3j4h5g6f7'],
  ['{"password":{"new":"§"}}', 'sesame'],
  ['/a?token=§&q=1', 'k3'.repeat(200)],
  ['<user>a</user><password>§</password>', 'sesame'],
  ['<input type="hidden" name="csrf_token" value="§">', 'sesame'],
  ['redis://:§@db.test/0', 'p@ss'],
  [`§${'-'.repeat(5)}END`, `${KEY_LINE}\nProc-Type: 4,ENCRYPTED\nDEK-Info: AES-128-CBC,00\n\nbm90IGEga2V5\n`],
  ...['pw', 'newpwd', 'sid', 'JSESSIONID', 'mfaCode', '2faCode', 'iban', 'card.number', 'password2'].flatMap(
    (name) => [
      [`{"${name}":"§"}`, '482913'],
      [`/a?${name}=§`, '482913'],
    ],
  ),
])('in %j, only the secret is masked', (around, secret) => {
  const masked = maskText(around.replace('§', secret));
  expect(masked).toBe(around.replace('§', '[masked]'));
  expect(maskText(masked)).toBe(masked);
});

test.each([
  '{"authorization":{"status":"approved","amount":1250,"createdAt":"2026-01-01T10:00:00Z"}}',
  '{"authorization":"approved","tokens":1250,"cookies":["oatmeal"],"session":"Morning keynote"}',
  '{"token":{"scopes":["read","admin"],"decimals":18},"apiKeys":["staging"]}',
  '{"required":["password","email"],"hasPassword":"yes","password":""}',
  '{"key":"PROJ-1234","code":"SAVE2026","signature":"add(a, b)","order":{"number":123456}}',
  '{"sessions":[{"id":"keynote-2026"}],"nextPageToken":"k3j4h5g6f7"}',
  'https://a.test/?key=name&code=SAVE2026&pageToken=k3j4h5g6f7',
  'Invalid token: expired. Password: required',
  'The bearer of this letter has basic JavaScript skills',
])('%s is left alone', (text) => {
  expect(maskText(text)).toBe(text);
  expect(secretsIn(text)).toEqual([]);
});

test("a word or number under a secret's parent weakens no later expectation", () => {
  const known = secretsOfCalls([call({}, { authorization: { status: 'approved', amount: 1250 } })]);
  const { steps, masked } = record([call({}, { status: 'approved', total: 1250 })], { known });
  expect(steps[0].result).toEqual({ status: 'approved', total: 1250 });
  expect(masked).toEqual([]);
});

test('a password that is a word or a short number is masked only where it stands alone', () => {
  expect(maskText('read_admin_notes as admin, q=a%20admin', ['read', 'admin'])).toBe(
    'read_admin_notes as [masked], q=a%20[masked]',
  );
  expect(maskText('order 912345 for 1234.50, code 1234.', ['1234'])).toBe(
    'order 912345 for 1234.50, code [masked].',
  );
});

test('a schema declares secrets through references, unions, lists and maps', () => {
  const schema = {
    properties: {
      a: { $ref: '#/$defs/hidden' },
      b: { anyOf: [{ type: 'null' }, { items: { writeOnly: true } }] },
      c: { additionalProperties: { $ref: '#' } },
    },
    $defs: { hidden: { type: 'string', format: 'password' } },
  };
  const value = { a: 'one', b: [2], c: { deep: { a: 'three', d: 'open' } }, d: 'open' };
  expect(declaredSecrets(schema, value)).toEqual(['one', '2', 'three']);
});

test('what was secret when a call was recorded stays so without its tool and without the earlier calls', () => {
  const withSecrets = createSecretRecorder();
  const tool = { inputSchema: { properties: { word: { format: 'password' }, short: { writeOnly: true } } } };
  const declared = withSecrets(call({ word: 'open sesame', short: 'q§' }, 'ok'), tool);
  const form = withSecrets(
    call({ field: 'p&ss w/rd' }, 'ok', { passwords: ['p&ss w/rd'], passwordFields: ['field'] }),
  );
  withSecrets(call({ password: 'by-name' }, { token: 'from-result' }));
  const later = withSecrets(call({}, 'open+sesame, p%26ss%20w%2Frd, by-name, from-result'));
  for (const alone of [declared, form, later]) {
    expect(everyExport([alone])).not.toMatch(
      /sesame|q§|ss w|ss%20w|by-name|from-result|"passwords?(Fields)?"|"secrets"/,
    );
  }
});

test('every masked value is reported, and the person can keep one or add one', () => {
  const calls = [call({ pin: '4321', note: 'blue door' }, { token: 'USDC', said: 'Paid in USDC' })];
  const log = createMaskLog();
  timelineOf(calls, { onMask: log.note });
  expect(log.values()).toMatchObject([
    { value: '4321', reason: 'Named pin' },
    { value: 'USDC', reason: 'Named token' },
  ]);
  expect(JSON.parse(timelineOf(calls, { kept: ['USDC'] }))).toMatchObject({
    secretsMasked: false,
    entries: [{ input: { pin: '[masked]' }, outcome: calls[0].outcome }],
  });

  expect(record(calls).masked[1]).toMatchObject({
    value: 'USDC',
    effects: ['only its type is checked in the result'],
  });
  expect(record(calls, { maskChoices: { kept: ['USDC'], added: ['blue door'] } }).steps[0]).toMatchObject({
    input: { pin: { $secret: 'PIN' }, note: { $secret: 'NOTE' } },
    result: { token: 'USDC', said: 'Paid in USDC' },
  });
});

test('no secret is left in the path of a link, or inside $each', () => {
  const calls = [
    call({ password: 'hunter22' }, { hunter22: { id: 'A-1001' } }),
    call({ id: 'A-1001' }, 'ok'),
  ];
  expect(JSON.stringify(record(calls, { linksResults: true }).steps)).not.toContain('hunter22');
  const steps = [{ input: {}, result: { $each: { token: 'tok-9999' } } }];
  expect(protectSuites([{ steps }]).suites[0].steps[0].result).toEqual({
    $each: { token: { $secret: 'TOKEN' } },
  });
});

test("a definition's prose about secrets is not masked", () => {
  const tool = { name: 'a', description: 'Args:\npassword: secret\nSend token=value. "pin": "digits"' };
  expect(maskDefinition(tool)).toEqual(tool);
});

const WORDS = [
  'approved',
  'admin',
  'read',
  'status',
  'total',
  'order',
  'name',
  'value',
  'items',
  'number',
  'id',
  'code',
];
const word = fc.constantFrom(...WORDS);
const { ordinary } = fc.letrec((tie) => ({
  ordinary: fc.oneof(
    { maxDepth: 3 },
    fc.oneof(
      word,
      fc.nat(9999),
      fc.boolean(),
      fc.array(word).map((words) => words.join(' ')),
    ),
    fc.array(tie('ordinary'), { maxLength: 3 }),
    fc.dictionary(word, tie('ordinary'), { maxKeys: 3, noNullPrototype: true }),
  ),
}));

test('no planted secret survives any export, however it is sent and echoed', () => {
  const name = fc.constantFrom('pw', 'newPassword', 'client_secret', 'X-Api-Key', 'sid', 'mfaCode');
  const plantings = [
    (key, secret) => ({ [key]: secret }),
    (key, secret) => ({ fields: [{ name: key, value: secret }] }),
    (key, secret) => ({ body: JSON.stringify({ [key]: secret }) }),
    (key, secret) => ({ body: `HTTP 400: ${JSON.stringify({ [key]: secret })}` }),
    (key, secret) => ({ url: `https://a.test/?${new URLSearchParams({ [key]: secret, q: '1' })}` }),
  ];
  const echoes = [
    (secret) => `Not ${secret}!`,
    (secret) => ({ said: [`was ${secret}`], [secret]: 1 }),
    (secret) => `/next?q=${encodeURIComponent(secret)}`,
    (secret) => `${new URLSearchParams({ q: secret })}`,
    (secret) => ({ content: [{ text: `Bad: ${JSON.stringify({ q: secret })}` }] }),
  ];
  const property = fc.property(
    name,
    fc.string({ unit: 'grapheme-ascii' }),
    fc.constantFrom(...plantings),
    fc.constantFrom(...echoes),
    ordinary,
    (key, middle, plant, echo, other) => {
      const secret = `Qz7${middle}Xk9`;
      expect(everyExport([call({ other, ...plant(key, secret) }, 'ok'), call({}, echo(secret))])).not.toMatch(
        /Qz7|Xk9/,
      );
    },
  );
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('ordinary data is untouched, even after a secret name has held the same words and numbers', () => {
  const parent = fc.constantFrom('authorization', 'credentials', 'cookies', 'session', 'tokens');
  const property = fc.property(parent, ordinary, (key, data) => {
    const calls = [call({ password: 'Qz7 Xk9' }, { [key]: { data } }), call({ data }, { data })];
    expect(JSON.parse(timelineOf(calls)).entries.map(({ outcome }) => outcome)).toEqual(
      calls.map(({ outcome }) => outcome),
    );
    expect(record(calls).steps[1]).toMatchObject({ input: { data }, result: { data } });
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});
