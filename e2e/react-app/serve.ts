import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { cp, mkdir, mkdtemp, rename, rm, symlink, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import path from 'node:path';
import sirv from 'sirv';
import type { InlineConfig, Rolldown } from 'vite';
import { serveOnLoopback } from '../../src/cli/open/loopback.ts';
import { backend } from './backend.ts';

export const APP_FOLDER = path.resolve('e2e/react-app');

export interface AppServer {
  origin: string;
  /** The folder that holds the served app's `src`. */
  root: string;
  /** The method and path of each request so far, such as `GET /stock`. */
  requests: string[];
  close(): Promise<void>;
}

// Imported on demand: a worker that only serves the finished build needs no Vite.
async function configFor(root: string, mode: string): Promise<InlineConfig> {
  const { default: react } = await import('@vitejs/plugin-react');
  // Vite takes React's build from this, and keeps what an earlier use in the process has set.
  process.env.NODE_ENV = mode;
  return { root, mode, configFile: false, logLevel: 'silent', plugins: [react()] };
}

/** Vite's own server with hot reload, on a fresh copy in `folder`. Reusing a folder reuses its bundled packages. */
export async function serveDevelopment(folder: string): Promise<AppServer> {
  const root = path.join(folder, 'app');
  const packages = path.join(folder, 'node_modules');
  if (!existsSync(packages)) await symlink(path.resolve('node_modules'), packages, 'junction');
  await rm(path.join(root, 'src'), { recursive: true, force: true });
  await cp(APP_FOLDER, root, { recursive: true });

  const server = createServer();
  const vite = await (await import('vite')).createServer({
    ...(await configFor(root, 'development')),
    cacheDir: path.join(root, 'node_modules/.vite'),
    server: { middlewareMode: true, hmr: { server } },
  });
  const requests: string[] = [];
  server.on('request', (request, response) => {
    requests.push(`${request.method} ${request.url}`);
    backend(request, response, () => vite.middlewares(request, response));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    root,
    requests,
    async close() {
      await vite.close();
      server.close().closeAllConnections();
    },
  };
}

async function buildInto(folder: string): Promise<void> {
  const { output } = (await (
    await import('vite')
  ).build({
    ...(await configFor(APP_FOLDER, 'production')),
    build: { sourcemap: true, write: false },
  })) as Rolldown.RolldownOutput;
  await mkdir(path.dirname(folder), { recursive: true });
  const draft = await mkdtemp(`${folder}-`);
  await mkdir(path.join(draft, 'assets'));
  for (const file of output) {
    await writeFile(path.join(draft, file.fileName), file.type === 'chunk' ? file.code : file.source);
  }
  await rename(draft, folder).catch((error) => {
    // Another worker may have finished the same build first.
    if (!existsSync(folder)) throw error;
  });
}

/** The minified build with its source maps, which is made only if `folder` does not hold it yet. */
export async function serveProduction(folder: string): Promise<AppServer> {
  if (!existsSync(folder)) await buildInto(folder);
  const files = sirv(folder, { single: true });
  const requests: string[] = [];
  const server = await serveOnLoopback((request, response) => {
    requests.push(`${request.method} ${request.url}`);
    backend(request, response, () => files(request, response));
  });
  return { origin: server.origin, root: APP_FOLDER, requests, close: async () => server.close() };
}
