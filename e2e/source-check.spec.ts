import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import { expect, mergeTests } from '@playwright/test';
import { test as launcherTest } from './support/launcher.ts';
import { test as reactTest } from './support/react-app.ts';
import { suitesFile } from './support/suites.ts';

const test = mergeTests(launcherTest, reactTest);

test("check's findings name the lines of a minified app's own files", async ({ launcher, reactApp }) => {
  const app = await reactApp('production');
  const [login, suite] = ['login.json', 'suite.json'].map((name) => path.join(launcher.folder, name));
  await writeFile(login, JSON.stringify(app.storageState));
  await writeFile(suite, suitesFile([{ name: 'Report', steps: [{ tool: 'export_report' }] }]));
  const options = ['--wait=0', '--format=json', `--storage-state=${login}`, `--suite=${suite}`];
  const { output } = await launcher.run(['check', app.url('/admin'), ...options], { headed: true }).ended;
  for (const code of ['settings.report.title', "'purge_tickets'"]) {
    expect(output).toContain(`"source": "${app.url(`/src/Admin.tsx:${app.lineOf('Admin.tsx', code)}`)}"`);
  }
});
