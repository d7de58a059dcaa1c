import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { startHeadlessSession } from '../browser/headless-session.ts';
import { checkCommand } from './command.ts';

vi.mock('../browser/headless-session.ts', () => ({ startHeadlessSession: vi.fn() }));

let folder = '';
const inFolder = (name) => path.join(folder, name);

beforeEach(async () => {
  folder = await mkdtemp(path.join(tmpdir(), 'check-'));
  startHeadlessSession.mockReset();
  vi.spyOn(process.stdout, 'write').mockReturnValue(true);
  vi.spyOn(console, 'error').mockReturnValue();
});
afterEach(async () => {
  vi.restoreAllMocks();
  process.exitCode = undefined;
  await rm(folder, { recursive: true });
});

async function check(suites, output = 'report.json') {
  await writeFile(
    inFolder('s.json'),
    JSON.stringify({ format: 'webmcp-inspector/suites', version: 2, suites }),
  );
  await checkCommand(['https://shop.test/'], {
    format: 'json',
    wait: 0,
    suite: [inFolder('s.json')],
    output: inFolder(output),
  });
}
const report = async () => JSON.parse(await readFile(inFolder('report.json'), 'utf8'));
const RUNNABLE = [{ name: 'A', steps: [{ tool: 'a' }] }];

test.each([
  [[], 'It holds no suite'],
  [[{ name: 'A', steps: [] }], 'Every step is skipped'],
  [[{ name: 'A', steps: [{ tool: 'a', skip: true }], snapshot: [{ name: 'a' }] }], 'Every step is skipped'],
])('a file that tests nothing does not pass (%#)', async (suites, problem) => {
  await check(suites);
  expect([process.exitCode, (await report()).problem]).toEqual([2, expect.stringContaining(problem)]);
});

test('the previous report is gone before the browser starts', async () => {
  await writeFile(inFolder('report.json'), '{"verdict":"pass"}');
  let meanwhile = {};
  startHeadlessSession.mockImplementation(async () => {
    meanwhile = await report();
    throw new Error('No');
  });
  await check(RUNNABLE);
  expect(meanwhile).toMatchObject({
    verdict: 'not-inspected',
    problem: expect.stringContaining('did not finish'),
  });
  expect((await report()).problem).toBe('Error: No');
});

test.each(['.', 's.json/report.json', 's.json'])('nothing runs with --output %s', async (output) => {
  await check(RUNNABLE, output);
  expect([process.exitCode, startHeadlessSession.mock.calls]).toEqual([2, []]);
  expect(await readFile(inFolder('s.json'), 'utf8')).toContain('"suites"');
});
