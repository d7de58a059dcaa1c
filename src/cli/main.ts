#!/usr/bin/env node
import path from 'node:path';
import { Command, Option } from 'commander';
import envPaths from 'env-paths';
import { name, version } from '../../package.json';
import { type CheckOptions, FORMATS, parseAllowance, parseSeconds, repeatable } from './check/options.ts';
import { EXIT_CODES } from './check/report.ts';
import { openCommand } from './open/command.ts';
import { parsePageUrl } from './page-url.ts';
import { UserError } from './user-error.ts';

const browserArg = new Option('--browser-arg <flag>', 'pass a flag to the browser (repeatable)').argParser(
  repeatable(String),
);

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
    '--adopt <folder>',
    'take over what version 0.1.0 stored when run from this folder (repeatable)',
    repeatable(String),
  )
  .addOption(browserArg)
  .enablePositionalOptions()
  .addHelpText('after', '\nSet CHROME_PATH to choose the browser.')
  .action(openCommand);

program
  .command('check')
  .description("Audit a page's tools and run suites on it, in a headless browser.")
  .argument('<url>', 'the page to check', parsePageUrl)
  .option('--suite <file>', 'run the suites in this file (repeatable)', repeatable(String))
  .option(
    '--allow <tool[@origin]>',
    'let this consequential tool run (repeatable)',
    repeatable(parseAllowance),
  )
  .option('--mute <rule>', 'set aside the findings of an audit rule (repeatable)', repeatable(String))
  .addOption(new Option('--format <format>', 'the form of the report').choices(FORMATS).default('text'))
  .option('--output <file>', 'write the report there, and print the readable one')
  .option('--storage-state <file>', 'start logged in, from a Playwright storage-state file')
  .option(
    '--wait <seconds>',
    'how long to wait for late tools; up to 10 while there are none',
    parseSeconds,
    3,
  )
  .option('--timeout <seconds>', 'how long the page may take to load; 0 for no limit', parseSeconds, 30)
  .option('--allow-incomplete', 'pass even if a frame or a schema could not be inspected')
  .addOption(browserArg)
  .addHelpText(
    'after',
    '\nExit code: 0 passed, 1 failed, 2 could not inspect.\nThe secret NAME of a suite is read from WEBMCP_SECRET_NAME.',
  )
  // A mistyped option must not look like a page that failed.
  .exitOverride(({ exitCode }) => process.exit(exitCode && EXIT_CODES['not-inspected']))
  .action(async (url: string, options: CheckOptions) =>
    (await import('./check/command.ts')).checkCommand(url, options),
  );

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof UserError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
