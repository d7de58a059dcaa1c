#!/usr/bin/env node
import path from 'node:path';
import { Command, Option } from 'commander';
import envPaths from 'env-paths';
import { name, version } from '../../package.json';
import { EXIT_CODES } from './check/exit-codes.ts';
import {
  type CheckOptions,
  countUpTo,
  FAIL_LEVELS,
  FORMATS,
  MAX_PAGES,
  MAX_PARALLEL,
  parseAllowance,
  parseSeconds,
  parseToolName,
  repeatable,
} from './check/options.ts';
import type { OpenOptions } from './open/command.ts';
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
  .action(async (url: string | undefined, options: OpenOptions) =>
    (await import('./open/command.ts')).openCommand(url, options),
  );

program
  .command('check')
  .description("Audit a site's tools and run suites on it, in a headless browser.")
  .argument('<url...>', 'the pages to check; suites start on the first', repeatable(parsePageUrl))
  .option('--crawl', "also check the site's pages that these link to")
  .option('--max-pages <count>', 'where a crawl stops', countUpTo(MAX_PAGES), 50)
  .option('--parallel <count>', 'how many pages load at once', countUpTo(MAX_PARALLEL), 5)
  .option('--probe', 'call each read-only or allowed tool with valid and invalid inputs')
  .option('--suite <file>', 'run the suites in this file (repeatable)', repeatable(String))
  .option(
    '--allow <tool[@origin]>',
    'let this tool be probed, and run although it is consequential (repeatable)',
    repeatable(parseAllowance),
  )
  .option(
    '--mute <rule[:tool]>',
    "set aside an audit rule's findings, or those of one tool (repeatable)",
    repeatable(String),
  )
  .option('--require <tool>', 'fail if no page has this tool (repeatable)', repeatable(parseToolName))
  .addOption(
    new Option('--fail-on <level>', 'the least finding that fails').choices(FAIL_LEVELS).default('error'),
  )
  .addOption(new Option('--format <format>', 'the form of the report').choices(FORMATS).default('text'))
  .option('--output <file>', 'write the report there, and print the readable one')
  .option('--storage-state <file>', 'start logged in, from a Playwright storage-state file')
  .option(
    '--wait <seconds>',
    'the longest wait for late tools; up to 10 while there are none',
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
  .action(async (urls: [string, ...string[]], options: CheckOptions) =>
    (await import('./check/command.ts')).checkCommand(urls, options),
  );

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof UserError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
