import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createHeadlessApi } from '../../headless/api.ts';
import { createFakeTab } from '../../state/session/test-data/fake-tab.ts';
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

async function check(suites, output = 'report.json', options = {}) {
  await writeFile(
    inFolder('s.json'),
    JSON.stringify({ format: 'webmcp-inspector/suites', version: 2, suites }),
  );
  await checkCommand(['https://shop.test/'], {
    format: 'json',
    wait: 0,
    suite: [inFolder('s.json')],
    output: inFolder(output),
    ...options,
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

/** The real headless API, on a fake page with these tools. */
function usePage(tools) {
  const tab = createFakeTab();
  const api = createHeadlessApi(tab);
  startHeadlessSession.mockResolvedValue({
    ...api,
    open(url) {
      tab.load(tools, url);
      return api.arrive({ limitMs: 0 });
    },
    outline: async () => undefined,
    close: async () => {},
  });
}

test.each([
  ['1 suite: Not run', [], RUNNABLE, { mute: ['no-tools'], allowIncomplete: true }],
  ['at suites[0].steps', [{ name: 'a' }], [{ name: 'A', steps: 1 }], {}],
  ['no audit rule "budget"', [{ name: 'a' }], RUNNABLE, { mute: ['budget'] }],
])('it exits with 2 and says: %s', async (words, tools, suites, options) => {
  usePage(tools);
  await check(suites, 'report.json', options);
  expect(process.exitCode).toBe(2);
  expect(process.stdout.write).toHaveBeenCalledWith(expect.stringContaining(words));
});
