import { homedir } from 'node:os';
import path from 'node:path';
import { chromium } from 'playwright';
import which from 'which';
import { UserError } from '../user-error.ts';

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

/** `CHROME_PATH`, else an installed Chrome, Chromium or Edge, else Playwright's download. */
export function findBrowser(): string | undefined {
  const chosen = process.env.CHROME_PATH;
  const candidates = chosen ? [chosen] : [...usualInstallations(), chromium.executablePath()];
  const found = candidates.map((name) => which.sync(name, { nothrow: true })).find((file) => file !== null);
  if (chosen && !found) throw new UserError(`CHROME_PATH is "${chosen}", which is not an executable file.`);
  return found;
}
