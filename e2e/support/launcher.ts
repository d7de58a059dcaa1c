import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cp, readFile, symlink } from 'node:fs/promises';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { type Browser, chromium } from '@playwright/test';
import { until } from '../../src/cli/until.ts';
import { FRUGAL_ARGS, OFFLINE_ARGS, TEST_BROWSER_ARGS } from './browser.ts';
import { test as base } from './fixtures.ts';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const HEADLESS_ARGS = ['--headless', '--remote-debugging-port=0', ...TEST_BROWSER_ARGS];

export interface Run {
  child: ChildProcess;
  ended: Promise<{ code: number | null; output: string }>;
  /** Waits until the command says that its browser is open. */
  ready(): Promise<unknown>;
  /** Connects to that browser, once it is open. */
  connect(): Promise<Browser>;
}

export interface Launcher {
  /** A private copy of the built package, which the test may change. */
  folder: string;
  /** Runs the command, with a headless browser unless `headed`. */
  run(args?: string[], options?: { env?: NodeJS.ProcessEnv; headed?: boolean }): Run;
}

function run(folder: string, args: string[], env: NodeJS.ProcessEnv): Run {
  const profile = path.join(folder, 'profile');
  const child = spawn(process.execPath, [path.join(folder, 'build/cli/main.js'), ...args], {
    env: { ...process.env, WEBMCP_INSPECTOR_PROFILE: profile, ...env },
  });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.on('data', (text) => {
      output += text;
    });
  }
  const ready = () =>
    until('the browser to open', () => {
      if (child.exitCode !== null) throw new Error(`The command ended early:\n${output}`);
      return output.includes('Inspecting');
    });
  return {
    child,
    ready,
    ended: once(child, 'close').then(([code]) => ({ code, output })),
    async connect() {
      await ready();
      const [port] = (await readFile(path.join(profile, 'DevToolsActivePort'), 'utf8')).split('\n');
      return chromium.connectOverCDP(`http://127.0.0.1:${port}`);
    },
  };
}

export const test = base.extend<{ launcher: Launcher }>({
  launcher: async ({ profile: folder }, use) => {
    for (const entry of ['package.json', 'build', 'demo', 'dist']) {
      await cp(path.join(ROOT, entry), path.join(folder, entry), { recursive: true });
    }
    await symlink(path.join(ROOT, 'node_modules'), path.join(folder, 'node_modules'), 'junction');
    const runs: Run[] = [];
    await use({
      folder,
      run(args = [], { env = {}, headed = false } = {}) {
        const flags = [...(headed ? OFFLINE_ARGS : HEADLESS_ARGS), ...FRUGAL_ARGS].map(
          (flag) => `--browser-arg=${flag}`,
        );
        const started = run(folder, [...args, ...flags], env);
        runs.push(started);
        return started;
      },
    });
    for (const { child, ended } of runs) {
      child.kill();
      await ended;
    }
  },
});
