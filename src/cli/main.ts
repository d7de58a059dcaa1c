#!/usr/bin/env node
import path from 'node:path';
import { Command, Option } from 'commander';
import envPaths from 'env-paths';
import { name, version } from '../../package.json';
import { type CheckOptions, FAIL_LEVELS, FORMATS, MAX_PAGES, MAX_PARALLEL } from './check/options.ts';
import { EXIT_CODES } from './exit-codes.ts';
import type { OpenOptions } from './open/command.ts';
import { ANSWER_FORMATS, type CallOptions, type ListOptions, type McpOptions } from './page-options.ts';
import { parsePageUrl } from './page-url.ts';
import {
  countUpTo,
  parseAllowance,
  parseOrigin,
  parseSeconds,
  parseToolName,
  repeatable,
} from './parse-options.ts';
import { UserError } from './user-error.ts';

const browserArg = new Option('--browser-arg <flag>', 'pass a flag to the browser (repeatable)').argParser(
  repeatable(String),
);

const allow = new Option(
  '--allow <tool[@origin]>',
  'let this tool run even if it is consequential, and let probes call it (repeatable)',
).argParser(repeatable(parseAllowance));

const mute = new Option(
  '--mute <rule[:tool]>',
  'do not fail on this audit rule, for all tools or for one (repeatable)',
).argParser(repeatable(String));

const answerFormat = new Option('--format <format>', 'the output format')
  .choices(ANSWER_FORMATS)
  .default('text');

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
    'bring in the suites that version 0.1.0 saved when run from this folder (repeatable)',
    repeatable(String),
  )
  .addOption(browserArg)
  .enablePositionalOptions()
  .addHelpText('after', '\nSet CHROME_PATH to choose the browser.')
  .action(async (url: string | undefined, options: OpenOptions) =>
    (await import('./open/command.ts')).openCommand(url, options),
  );

/** A command that inspects pages in a browser of its own. */
function pageCommand(commandName: string, description: string, wait = 3): Command {
  return (
    program
      .command(commandName)
      .description(description)
      .optionsGroup('Browser:')
      .option('--storage-state <file>', 'start logged in, from a Playwright storage-state file')
      .option(
        '--wait <seconds>',
        'the longest wait for tools that register late; up to 10 if the page has none yet',
        parseSeconds,
        wait,
      )
      .option('--timeout <seconds>', 'how long to wait for the page; 0 for no limit', parseSeconds, 30)
      .addOption(browserArg)
      .optionsGroup('Options:')
      // A mistyped option must not look like a page that failed.
      .exitOverride(({ exitCode }) => process.exit(exitCode && EXIT_CODES['not-inspected']))
  );
}

pageCommand('list', "List a page's tools, and say why any is missing.")
  .argument('<url>', 'the page', parsePageUrl)
  .addOption(answerFormat)
  .addHelpText('after', '\nExit code: 0 listed, 2 could not inspect.')
  .action(async (url: string, options: ListOptions) =>
    (await import('./list/command.ts')).listCommand(url, options),
  );

pageCommand('call', 'Call one tool, and show its result or error, its effects and findings.')
  .argument('<url>', 'the page', parsePageUrl)
  .argument('<tool>', "the tool's name")
  .argument('[json]', 'the input, or - for standard input (default: {})')
  .option('--input <file>', 'read the input from this file')
  .option('--frame <frame>', 'where several frames have the tool: top, a frame such as 0.1, or an origin')
  .option('--force', "send input that breaks the tool's schema")
  .addOption(allow)
  .addOption(answerFormat)
  .addHelpText(
    'after',
    '\nExit code: 0 succeeded, 1 did not succeed, 2 did not run.\nIn the input, {"$secret": "NAME"} is read from WEBMCP_SECRET_NAME.',
  )
  .action(async (url: string, tool: string, json: string | undefined, options: CallOptions) =>
    (await import('./call/command.ts')).callCommand(url, tool, json, options),
  );

// Its list of tools stays live, so a late tool is not missed for good.
pageCommand('mcp', 'Serve the inspector to a coding agent, over MCP on standard input and output.', 0.5)
  .argument('[url]', 'the page to open on first use', parsePageUrl)
  .option(
    '--origin <origin>',
    'also let pages of this origin be opened (repeatable)',
    repeatable(parseOrigin),
  )
  .addOption(allow)
  .addOption(mute)
  .option('--headed', 'show the browser, with the side panel')
  .action(async (url: string | undefined, options: McpOptions) =>
    (await import('./mcp/command.ts')).mcpCommand(url, options),
  );

pageCommand('check', "Audit a site's tools and run suites on it, in a headless browser.")
  .argument('<url...>', 'the pages to check; suites start on the first', repeatable(parsePageUrl))
  .option('--crawl', "also check the site's pages that these link to")
  .option('--max-pages <count>', 'the most pages that a crawl opens', countUpTo(MAX_PAGES), 50)
  .option('--parallel <count>', 'how many pages load at once', countUpTo(MAX_PARALLEL), 5)
  .option('--probe', 'call each read-only or allowed tool with valid and invalid inputs')
  .option('--suite <file>', 'run the suites in this file (repeatable)', repeatable(String))
  .addOption(allow)
  .addOption(mute)
  .option('--require <tool>', 'fail if no page has this tool (repeatable)', repeatable(parseToolName))
  .addOption(
    new Option('--fail-on <level>', 'fail on findings of this level or worse')
      .choices(FAIL_LEVELS)
      .default('error'),
  )
  .addOption(new Option('--format <format>', 'the report format').choices(FORMATS).default('text'))
  .option('--output <file>', 'write the report to this file, and print the text report')
  .option('--allow-incomplete', 'pass even if a frame or a schema could not be inspected')
  .addHelpText(
    'after',
    '\nExit code: 0 passed, 1 failed, 2 could not inspect.\nThe secret NAME of a suite is read from WEBMCP_SECRET_NAME.',
  )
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
