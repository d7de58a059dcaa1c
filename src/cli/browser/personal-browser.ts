import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Readable, Writable } from 'node:stream';
import { UserError } from '../user-error.ts';
import { DevtoolsPipe, PipeClosedError } from './devtools-pipe.ts';
import { ensureBrowser } from './ensure-browser.ts';
import {
  ALLOW_LOADING_EXTENSIONS,
  IS_ROOT,
  NO_BACK_FORWARD_CACHE,
  WEBMCP_FEATURE,
  withFeatures,
} from './flags.ts';
import { policyErrorIn } from './policies.ts';

/** Chromium's exit codes for "handed over to the running browser" (0, 24) and "profile in use" (21). */
const PROFILE_IN_USE_CODES = [0, 21, 24];
const KEPT_LOG_LENGTH = 2000;

export interface PersonalBrowser {
  pipe: DevtoolsPipe;
  /** Settles when the process is gone, and rejects if it crashed. */
  exited(): Promise<void>;
  close(): void;
}

function flagsFor(profile: string, extraArgs: string[]): string[] {
  const flags = [
    `--user-data-dir=${profile}`,
    '--remote-debugging-pipe',
    ALLOW_LOADING_EXTENSIONS,
    NO_BACK_FORWARD_CACHE,
    // The pipe alone would set navigator.webdriver, and sign-in pages turn such browsers away.
    '--disable-blink-features=AutomationControlled',
    // The first page must not load before the extension does.
    '--no-startup-window',
    '--no-first-run',
    '--no-default-browser-check',
    // A browser that starts itself again loses the pipe. Chrome does from an elevated Windows terminal, and Edge
    // to drop a compatibility mode.
    '--do-not-de-elevate',
    '--edge-skip-compat-layer-relaunch',
    // Chrome for Testing's profiler can crash it on Windows, and on macOS Edge's updater outlives it.
    '--disable-stack-profiler',
    '--disable-edgeupdater',
    '--disable-updater-scheduler',
    ...(IS_ROOT ? ['--no-sandbox'] : []),
  ];
  return withFeatures([...flags, ...extraArgs], [WEBMCP_FEATURE]);
}

/**
 * Starts a browser for a person, with no window yet. Playwright is not used: it attaches to every
 * page, and then answers dialogs, takes over downloads, fakes focus and keeps workers awake.
 */
export async function startPersonalBrowser(profile: string, extraArgs: string[]): Promise<PersonalBrowser> {
  const executable = ensureBrowser();
  const child = spawn(executable, flagsFor(profile, extraArgs), {
    stdio: ['ignore', 'ignore', 'pipe', 'pipe', 'pipe'],
    // Out of the terminal's process group, so that Ctrl+C leads to an orderly close.
    // The browser still cannot outlive us: it quits when the pipe closes.
    detached: true,
  });
  let log = '';
  child.stderr?.setEncoding('utf8').on('data', (text: string) => {
    log = (log + text).slice(-KEPT_LOG_LENGTH);
  });
  await once(child, 'spawn').catch((error: Error) => {
    throw new UserError(`Could not start ${executable}: ${error.message}`);
  });
  const exit = once(child, 'exit');
  const failure = (): UserError =>
    new UserError(
      `${executable} stopped (${child.signalCode ?? `exit code ${child.exitCode}`}).\n${log}`.trim(),
    );

  const pipe = new DevtoolsPipe(child.stdio[3] as Writable, child.stdio[4] as Readable);
  await pipe.send('Browser.getVersion').catch(async (error) => {
    if (!(error instanceof PipeClosedError)) throw error;
    const [code] = await exit;
    const policyError = policyErrorIn(log);
    if (policyError) throw policyError;
    if (!PROFILE_IN_USE_CODES.includes(code)) throw failure();
    throw new UserError(
      `A browser is already using the profile ${profile}.\nClose it, or choose another with --profile <folder>.`,
    );
  });

  return {
    pipe,
    async exited() {
      const [code] = await exit;
      if (code !== 0) throw failure();
    },
    // A closing browser often drops the pipe before it replies.
    close: () => void pipe.send('Browser.close').catch(() => {}),
  };
}
