import { execFile } from 'node:child_process';
import { mkdir, symlink, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { expect } from '@playwright/test';
import { ensureBrowser } from '../../src/cli/browser/ensure-browser.ts';
import { FRUGAL_ARGS, OFFLINE_ARGS } from './browser.ts';

/**
 * Each test's error messages, by its title. Playwright starts a new worker and browser after a failure, but not
 * after one that `failing` told it to expect.
 */
export async function runExported(folder, env = {}, failing: string[] = [], flags: string[] = []) {
  const expectFailures = `import { test } from '@playwright/test';
    import './site.spec.js';
    test.beforeEach(({}, { title }) => test.fail(${JSON.stringify(failing)}.includes(title)));`;
  await writeFile(`${folder}/failing.js`, expectFailures);
  const args = ['--reporter=json', '--workers=1', `--project=${failing.length ? 'failing' : 'plain'}`];
  const cli = createRequire(import.meta.url).resolve('@playwright/test/cli');
  const options = { cwd: folder, env: { PATH: process.env.PATH, HOME: process.env.HOME, ...env } };
  const stdout = await new Promise((resolve) =>
    execFile(process.execPath, [cli, 'test', ...args, ...flags], options, (_, output) => resolve(output)),
  );
  const { suites, errors } = JSON.parse(stdout);
  expect(errors).toEqual([]);
  return Object.fromEntries(
    suites[0].specs.map(({ title, tests: [{ results }] }) => [
      title,
      results.map(({ status, error }) => error?.message ?? status).join(),
    ]),
  );
}

export async function writeExported(suites, profile, use = {}) {
  const folder = `${profile}/exported`;
  await mkdir(folder);
  await symlink(
    fileURLToPath(new URL('../../node_modules', import.meta.url)),
    `${folder}/node_modules`,
    'junction',
  );
  await writeFile(`${folder}/site.spec.js`, await suites.export('spec.js'));
  const launchOptions = { executablePath: ensureBrowser(), args: [...OFFLINE_ARGS, ...FRUGAL_ARGS] };
  const projects = [{ name: 'plain' }, { name: 'failing', testMatch: 'failing.js' }];
  await writeFile(
    `${folder}/playwright.config.js`,
    `export default ${JSON.stringify({ retries: 1, projects, use: { launchOptions, ...use } })}`,
  );
  return folder;
}
