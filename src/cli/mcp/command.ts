import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { secretsFromEnvironment } from '../../core/suites/fill.ts';
import type { McpOptions } from '../page-options.ts';
import { checkMutes } from '../suite-files.ts';
import { createServer } from './server.ts';
import { createWorkspace } from './workspace.ts';

/** Serves until the client closes standard input, or ends this process. */
export function mcpCommand(url: string | undefined, options: McpOptions): void {
  checkMutes(options.mute ?? []);
  const workspace = createWorkspace(url, options, secretsFromEnvironment(process.env));
  serveStdio(() => createServer(workspace), { onerror: ({ message }) => console.error(message) });
  const stop = (): void => void workspace.close().finally(() => process.exit());
  process.stdin.once('close', stop).once('end', stop);
  process.once('SIGTERM', stop).once('SIGHUP', stop);
}
