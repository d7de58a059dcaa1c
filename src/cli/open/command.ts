import { mkdir } from 'node:fs/promises';
import path from 'node:path';
import { PipeClosedError } from '../browser/devtools-pipe.ts';
import { type PersonalBrowser, startPersonalBrowser } from '../browser/personal-browser.ts';
import { rethrowAsPolicy } from '../browser/policies.ts';
import { UserError } from '../user-error.ts';
import { serveDemo } from './demo-server.ts';
import { lastTabClosed, openInspectorWindow, startExtension } from './inspector-window.ts';
import { adoptEarlierCopy, findEarlierCopies, installInProfile } from './profile-extension.ts';

export interface OpenOptions {
  profile: string;
  adopt?: string[];
  browserArg?: string[];
}

function requireDisplay(browserArgs: string[]): void {
  const headless = browserArgs.some((arg) => arg.startsWith('--headless'));
  if (process.platform !== 'linux' || process.env.DISPLAY || process.env.WAYLAND_DISPLAY || headless) return;
  throw new UserError('There is no display to open a browser on. Run this in a desktop terminal.');
}

async function inspect(
  browser: PersonalBrowser,
  url: string,
  profile: string,
  earlier: Buffer[],
): Promise<void> {
  try {
    const extensionId = await startExtension(browser.pipe, await installInProfile(profile));
    for (const key of earlier) await adoptEarlierCopy(browser.pipe, profile, key, extensionId);
    await openInspectorWindow(browser.pipe, extensionId, url);
    console.log(`Inspecting ${url}\nProfile: ${profile}\nClose the browser or press Ctrl+C to stop.`);
    await lastTabClosed(browser.pipe);
  } catch (error) {
    // The browser may be closed at any moment; how it exited tells whether that was a failure.
    if (!(error instanceof PipeClosedError)) rethrowAsPolicy(error as Error);
  } finally {
    browser.close();
  }
}

/** Opens a browser on `url`, or else on the demo, and returns when it has been closed. */
export async function openCommand(url: string | undefined, options: OpenOptions): Promise<void> {
  const browserArgs = options.browserArg ?? [];
  requireDisplay(browserArgs);
  const profile = path.resolve(options.profile);
  // Given a folder it cannot create, Chromium would fall back to the person's everyday profile.
  await mkdir(profile, { recursive: true, mode: 0o700 }).catch((error: Error) => {
    throw new UserError(`Could not create the profile folder: ${error.message}`);
  });

  const earlier = await findEarlierCopies(profile, options.adopt ?? []);
  const demo = url ? undefined : await serveDemo();
  try {
    const browser = await startPersonalBrowser(profile, browserArgs);
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, browser.close);
    const exited = browser.exited();
    await Promise.race([inspect(browser, url ?? `${demo?.origin}/`, profile, earlier), exited]);
    await exited;
  } finally {
    demo?.close();
  }
}
