import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { Client, type ClientOptions } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { FRUGAL_ARGS, OFFLINE_ARGS } from './browser.ts';
import { test as base } from './react-app.ts';

export const COMMAND = fileURLToPath(new URL('../../build/cli/main.js', import.meta.url));
export const BROWSER_FLAGS = [...OFFLINE_ARGS, ...FRUGAL_ARGS].map((flag) => `--browser-arg=${flag}`);

interface ServerOptions extends ClientOptions {
  env?: Record<string, string>;
  command?: string;
}

export function runningProcesses() {
  return execFileSync('ps', ['-A', '-ww', '-o', 'pid=,ppid=,stat=,args='], { encoding: 'utf8' })
    .split('\n')
    .map((line) => /(\d+) +(\d+) +(\S+) +(.*)/.exec(line) ?? [])
    .filter(([, pid, , state]) => pid && !state.startsWith('Z'))
    .map(([, pid, parent, , args]) => ({ pid: Number(pid), parent: Number(parent), args }));
}

/** The official client, connected to `webmcp-inspector mcp`. */
export async function connectMcp(args: string[], { env, command = COMMAND, ...options }: ServerOptions = {}) {
  const client = new Client({ name: 'test', version: '1' }, options);
  const transport = new StdioClientTransport({
    command: process.execPath,
    args: [command, 'mcp', ...args, ...BROWSER_FLAGS],
    env: { ...(process.env as Record<string, string>), ...env },
  });
  await client.connect(transport);
  return {
    client,
    /** An answer's text, after `ERROR ` if it is marked as one. */
    async ask(name: string, input = {}, signal?: AbortSignal): Promise<string> {
      const { content, isError } = await client.callTool({ name, arguments: input }, { signal });
      return (isError ? 'ERROR ' : '') + content[0].text;
    },
    /** The processes that the server has started, its browser first. */
    descendants() {
      const all = runningProcesses();
      const under = (pid) =>
        all.filter(({ parent }) => parent === pid).flatMap((one) => [one, ...under(one.pid)]);
      return under(transport.pid);
    },
  };
}

export const test = base.extend<{ mcp: typeof connectMcp }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from its pattern
  mcp: async ({}, use) => {
    const clients: Client[] = [];
    await use(async (...args) => {
      const server = await connectMcp(...args);
      clients.push(server.client);
      return server;
    });
    await Promise.all(clients.map((client) => client.close()));
  },
});
