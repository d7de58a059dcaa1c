import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { readInput, withSecrets } from './input.ts';

test.each([
  ['UTF-8', Buffer.from('{"name": "é"}')],
  ['UTF-8 with a mark, a comment and CRLF', Buffer.from('\uFEFF// who\r\n{"name": "é",}\r\n')],
  ["PowerShell's UTF-16", Buffer.from('\uFEFF{"name": "é"}\r\n', 'utf16le')],
])('a file in %s gives the same input', async (_, bytes) => {
  const folder = await mkdtemp(path.join(tmpdir(), 'input-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  await writeFile(path.join(folder, 'input.json'), bytes);
  expect(await readInput(undefined, path.join(folder, 'input.json'))).toEqual({ name: 'é' });
});

test.each([
  ['{name: milk}', undefined, /Line 1, column 2.*shell/s],
  ['{"id": 9007199254740993}', undefined, /Line 1, column 8/],
  ['[1]', undefined, /must be a JSON object/],
  ['{}', 'input.json', /not both/],
  [undefined, 'missing.json', /Could not read missing.json/],
])('%s with the file %s is refused with its cause', async (json, file, cause) => {
  await expect(readInput(json, file)).rejects.toThrow(cause);
});

test("only $secret is filled, so a tool's own $ keys pass through", () => {
  const input = { filter: { $from: 'a', $gt: 1 }, keys: [{ $secret: 'KEY' }] };
  expect(withSecrets(input, { KEY: 'k' })).toEqual({ filter: input.filter, keys: ['k'] });
  expect(() => withSecrets(input, {})).toThrow('WEBMCP_SECRET_KEY');
});
