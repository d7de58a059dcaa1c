#!/usr/bin/env node
import path from 'node:path';
import { Command, Option } from 'commander';
import envPaths from 'env-paths';
import { name, version } from '../../package.json';
import { openCommand } from './open-command.ts';
import { parsePageUrl } from './page-url.ts';
import { UserError } from './user-error.ts';

const program = new Command(name)
  .description('Open a browser with WebMCP on and WebMCP Inspector in its side panel.')
  .version(version)
  .argument('[url]', 'the page to inspect (default: the demo)', parsePageUrl)
  .addOption(
    new Option('--profile <folder>', 'where the browser keeps its profile')
      .env('WEBMCP_INSPECTOR_PROFILE')
      .default(path.join(envPaths(name, { suffix: '' }).data, 'profile')),
  )
  .option(
    '--browser-arg <flag>',
    'pass a flag to the browser (repeatable)',
    (flag: string, earlier: string[] = []): string[] => [...earlier, flag],
  )
  .addHelpText('after', '\nSet CHROME_PATH to choose the browser.')
  .action(openCommand);

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof UserError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
