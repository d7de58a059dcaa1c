import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { kindOfName } from './names.ts';
import { maskText, secretsIn } from './secrets.ts';

test.each([
  'password',
  'newPassword',
  'api_key',
  'apiKey',
  'X-Auth-Token',
  'cardNumber',
  'CVV',
  'client_secret',
  'CSRFToken',
  'DBPassword',
  'newpassword',
  'accesstoken',
  'sessionid',
])('%s is a secret key', (key) => expect(kindOfName(key)).toBeDefined());

test.each(['pageToken', 'max_tokens', 'tokenCount', 'shipping', 'key', 'passenger', 'author', 'pinColor'])(
  '%s is not',
  (key) => expect(kindOfName(key)).toBeUndefined(),
);

test.each([
  ['{"a":{"pin":1234,"n":1}}', '{"a":{"pin":"[masked]","n":1}}'],
  ['{"text":"{\\"token\\":\\"abc\\"}"}', '{"text":"{\\"token\\":\\"[masked]\\"}"}'],
  ['{"password":"abc","cut off', '{"password":"[masked]","cut off'],
  ['Bad input: {"pin": 4321, "n": 1}', 'Bad input: {"pin":"[masked]","n":1}'],
  ['"{\\"token\\":\\"abc\\"}"', '"{\\"token\\":\\"[masked]\\"}"'],
  ['{"AKIA0123456789ABCDEF":1,"AKIA0123456789ABCDEG":2}', '{"[masked] 1":1,"[masked] 2":2}'],
  ['npm_package_dependencies', 'npm_package_dependencies'],
  ['Use Bearer abcdef123456789 now', 'Use Bearer [masked] now'],
  [
    'https://me:hunter2@example.com/?token=abcdef12&q=1',
    'https://me:[masked]@example.com/?token=[masked]&q=1',
  ],
  ['{ "id": 12345678901234567890 }', '{ "id": 12345678901234567890 }'],
  ['Basic understanding of sk-learn-style models', 'Basic understanding of sk-learn-style models'],
])('%s is exported as %s', (text, masked) => {
  expect(maskText(text)).toBe(masked);
});

test('numbers and overlapping secrets are masked where they are echoed', () => {
  expect(maskText('{"tried":987654,"n":12}', ['987654', '12'])).toBe('{"tried":"[masked]","n":12}');
  expect(maskText('say ab1defg, ab1d', ['ab1d', '1defg'])).toBe('say [masked], [masked]');
});

test('a secret from the input is gone from anything that echoes it', () => {
  const property = fc.property(fc.string({ unit: 'grapheme-ascii' }), fc.jsonValue(), (tail, other) => {
    const password = `Qz7§${tail}`;
    const known = secretsIn(JSON.stringify({ login: { password } }));
    for (const echo of [
      `Bad ${password}!`,
      JSON.stringify({ other, said: [`was ${password}`], [password]: 1 }),
    ]) {
      expect(maskText(echo, known)).not.toContain('Qz7§');
    }
  });
  fc.assert(property, { seed: 1 });
});

test('a secret is found in JSON inside a string, and masked where a message quotes it as JSON', () => {
  const secret = 'say "when"';
  const known = secretsIn(JSON.stringify({ content: [{ text: JSON.stringify({ token: secret }) }] }));
  expect(known).toEqual([secret]);
  expect(maskText(`Unknown: ${JSON.stringify(secret)}`, known)).toBe('Unknown: "[masked]"');
});

test('masking rounds no number that it leaves', () => {
  const long = fc.bigInt({ min: 2n ** 53n, max: 2n ** 64n });
  const property = fc.property(fc.array(long), (ids) => {
    const around = (token) => `{"ids":[${ids}],"note":"was ${ids}","token":"${token}"}`;
    expect(maskText(around('abc'))).toBe(around('[masked]'));
  });
  fc.assert(property, { seed: 1 });
});

test('a secret number that is too long to be exact is masked too', () => {
  const text = '{"cardNumber":4111111111111111113,"echo":4111111111111111113,"id":9007199254740993}';
  expect(maskText(text, secretsIn(text))).toBe(
    '{"cardNumber":"[masked]","echo":"[masked]","id":9007199254740993}',
  );
});
