import { execFile, execFileSync } from 'node:child_process';
import { mkdir, readFile, symlink, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { expect, pageWith } from './support/fixtures.ts';
import { BROWSER_FLAGS, COMMAND, test } from './support/mcp.ts';

function run(args: string[], { command = COMMAND, stdin = '' } = {}) {
  return new Promise((resolve) => {
    const child = execFile(process.execPath, [command, ...args, ...BROWSER_FLAGS], (_, stdout, stderr) =>
      resolve({ code: child.exitCode, stdout, stderr }),
    );
    child.stdin.end(stdin);
  });
}

test('list and call name the source lines of a minified app', async ({ reactApp }, info) => {
  const app = await reactApp('production');
  const login = ['--storage-state', info.outputPath('login.json')];
  await writeFile(login[1], JSON.stringify(app.storageState));
  const [listed, called] = await Promise.all([
    run(['list', app.url('/admin'), ...login]),
    run(['call', app.url('/stock'), 'sync_supplier', ...login]),
  ]);
  expect(listed).toMatchObject({ code: 0, stderr: '' });
  expect(listed.stdout).toMatch(
    new RegExp(
      `^purge_tickets \\(consequential\\)\n  At .*Admin.tsx:${app.lineOf('Admin.tsx', "name: 'purge_tickets'")}\n  Over budget: Tool description, 541 of 500$`,
      'm',
    ),
  );
  expect(listed.stdout).toMatch(/\n4 tools.\n$/);

  expect(called).toMatchObject({ code: 1, stderr: '' });
  expect(called.stdout).toContain('| Console error: Supplier sync failed with status 500');
  expect(called.stdout).toContain('| POST /api/supplier/sync: 500');
});

test('list, call and mcp work from the packed files, with only the runtime dependencies', async ({
  profile: folder,
  site,
  mcp,
}) => {
  test.slow();
  // Packing a copy, since "prepare" would rebuild the extension under the other tests.
  const manifest = JSON.parse(await readFile('package.json', 'utf8'));
  execFileSync('cp', ['-R', ...manifest.files, folder]);
  await writeFile(path.join(folder, 'package.json'), JSON.stringify({ ...manifest, scripts: {} }));
  const packed = execFileSync('npm', ['pack', '--silent'], { cwd: folder, encoding: 'utf8' }).trim();
  execFileSync('tar', ['-xzf', packed], { cwd: folder });
  await mkdir(path.join(folder, 'node_modules'));
  for (const name of Object.keys(manifest.dependencies))
    await symlink(path.resolve('node_modules', name), path.join(folder, 'node_modules', name));
  const command = path.join(folder, 'package', manifest.bin['webmcp-inspector']);

  const url = site.serve(
    '/',
    pageWith(
      `add('greet', {
        inputSchema: { type: 'object', properties: { name: { type: 'string' } }, required: ['name'] },
        execute: ({ name }) => 'Hello, ' + name.trim(),
      })`,
      '<form toolname="sign_up"></form>',
    ),
  );
  const [listed, called, refused, forced] = await Promise.all([
    run(['list', url, '--format', 'json'], { command }),
    run(['call', url, 'greet', '-'], { command, stdin: '\uFEFF{"name": "world",}' }),
    run(['call', url, 'greet', '{"name": 1}'], { command }),
    run(['call', url, 'greet', '{"name": 1}', '--force', '--format', 'json'], { command }),
  ]);
  expect(JSON.parse(listed.stdout)).toMatchObject({
    format: 'webmcp-inspector/tools',
    tools: [{ name: 'greet' }],
  });
  expect(listed.stderr).toContain('It has a toolname but no tooldescription.');
  expect(called).toMatchObject({ code: 0, stdout: expect.stringContaining('    | Hello, world\n') });
  expect(refused).toMatchObject({ code: 2, stdout: '', stderr: expect.stringContaining('pass --force') });
  expect(forced.code).toBe(1);
  expect(JSON.parse(forced.stdout)).toMatchObject({
    format: 'webmcp-inspector/call',
    thrown: { message: 'TypeError: name.trim is not a function' },
    source: expect.stringContaining(`${url}:`),
  });

  const { ask } = await mcp([url], { command });
  expect(await ask('call_tool', { name: 'greet', input: { name: 'world' } })).toContain('| Hello, world');
});
