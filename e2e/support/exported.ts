import { execFile } from 'node:child_process';
import { mkdir, symlink, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { expect } from '@playwright/test';
import { ensureBrowser } from '../../src/cli/browser/ensure-browser.ts';
import { OFFLINE_ARGS, PLAIN_DRAWING_ARGS } from './browser.ts';

/** Each test's error messages, by its title. */
export async function runExported(folder, env = {}) {
  const cli = createRequire(import.meta.url).resolve('@playwright/test/cli');
  const options = { cwd: folder, env: { PATH: process.env.PATH, HOME: process.env.HOME, ...env } };
  const stdout = await new Promise((resolve) =>
    execFile(process.execPath, [cli, 'test', '--reporter=json', '--workers=1'], options, (_, output) =>
      resolve(output),
    ),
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

export async function writeExported(suites, profile) {
  const folder = `${profile}/exported`;
  await mkdir(folder);
  await symlink(
    fileURLToPath(new URL('../../node_modules', import.meta.url)),
    `${folder}/node_modules`,
    'junction',
  );
  await writeFile(`${folder}/site.spec.js`, await suites.export('spec.js'));
  const launchOptions = { executablePath: ensureBrowser(), args: [...OFFLINE_ARGS, ...PLAIN_DRAWING_ARGS] };
  await writeFile(
    `${folder}/playwright.config.js`,
    `export default ${JSON.stringify({ retries: 1, use: { launchOptions } })}`,
  );
  return folder;
}
