// Installs the dependencies if any is missing. Plain JavaScript, so that an old Node gets as far as the message.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const { dependencies, devDependencies, engines } = JSON.parse(readFileSync('package.json', 'utf8'));

const oldestNode = engines.node.replace('>=', '');
if (process.versions.node.localeCompare(oldestNode, 'en', { numeric: true }) < 0) {
  console.error(`This is Node ${process.versions.node}. Install Node ${oldestNode} or later.`);
  process.exit(1);
}

const names = Object.keys({ ...dependencies, ...devDependencies });
if (!names.every((name) => existsSync(`node_modules/${name}/package.json`))) {
  console.error('Installing dependencies.');
  // Without --ignore-scripts, "prepare" would build what is about to be built anyway.
  const install = 'npm ci --include=dev --ignore-scripts --no-audit --no-fund';
  process.exitCode = spawnSync(install, { shell: true, stdio: 'inherit' }).status ?? 1;
}
