import { homedir } from 'node:os';
import path from 'node:path';
import which from 'which';
import { UserError } from '../user-error.ts';
import { loadPlaywright } from './playwright.ts';

const MAC_APPS = ['Google Chrome', 'Chromium', 'Microsoft Edge'];
const WINDOWS_APPS = [
  'Google/Chrome/Application/chrome.exe',
  'Chromium/Application/chrome.exe',
  'Microsoft/Edge/Application/msedge.exe',
];
const LINUX_COMMANDS = [
  'google-chrome',
  'google-chrome-stable',
  'chromium',
  'chromium-browser',
  'microsoft-edge',
  'microsoft-edge-stable',
];

function usualInstallations(): string[] {
  if (process.platform === 'darwin') {
    const folders = ['/Applications', path.join(homedir(), 'Applications')];
    return MAC_APPS.flatMap((app) => folders.map((folder) => `${folder}/${app}.app/Contents/MacOS/${app}`));
  }
  if (process.platform === 'win32') {
    const folders = ['LOCALAPPDATA', 'PROGRAMFILES', 'PROGRAMFILES(X86)'].flatMap(
      (name) => process.env[name] ?? [],
    );
    return WINDOWS_APPS.flatMap((app) => folders.map((folder) => path.join(folder, app)));
  }
  return LINUX_COMMANDS;
}

const firstExecutable = (names: string[]): string | undefined =>
  names.map((name) => which.sync(name, { nothrow: true })).find((file) => file !== null);

/** `CHROME_PATH`, else an installed Chrome, Chromium or Edge, else Playwright's download. */
export function findBrowser(): string | undefined {
  const chosen = process.env.CHROME_PATH;
  if (!chosen)
    return (
      firstExecutable(usualInstallations()) ?? firstExecutable([loadPlaywright().chromium.executablePath()])
    );
  const found = firstExecutable([chosen]);
  if (!found) throw new UserError(`CHROME_PATH is "${chosen}", which is not an executable file.`);
  return found;
}
