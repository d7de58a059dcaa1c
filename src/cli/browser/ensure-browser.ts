import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import path from 'node:path';
import which from 'which';
import { UserError } from '../user-error.ts';
import { OLDEST_CHROME } from './extension.ts';
import { findBrowser } from './find-browser.ts';
import { IS_ROOT } from './flags.ts';

function succeeds(command: string, args: string[]): boolean {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  // Progress goes to stderr, so that stdout holds only what the command itself reports.
  return spawnSync(command, args, { env, stdio: ['ignore', process.stderr, process.stderr] }).status === 0;
}

function installFromApt(): void {
  console.error('No Chrome, Chromium or Edge found. Installing the chromium package with apt.');
  if (succeeds('apt-get', ['update'])) succeeds('apt-get', ['install', '--yes', 'chromium']);
}

function downloadWithPlaywright(): void {
  console.error("No Chrome, Chromium or Edge found. Downloading Playwright's Chromium.");
  const playwright = path.dirname(createRequire(import.meta.url).resolve('playwright/package.json'));
  succeeds(process.execPath, [path.join(playwright, 'cli.js'), 'install', '--no-shell', 'chromium']);
}

/** The path of a browser, which is installed first if the machine has none. */
export function ensureBrowser(): string {
  if (!findBrowser() && IS_ROOT && which.sync('apt-get', { nothrow: true })) installFromApt();
  if (!findBrowser()) downloadWithPlaywright();
  const browser = findBrowser();
  if (!browser) {
    throw new UserError(
      `Could not get a browser. Install Chrome ${OLDEST_CHROME} or later, or set CHROME_PATH to one.`,
    );
  }
  return browser;
}
