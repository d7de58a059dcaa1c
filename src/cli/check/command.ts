import { mkdir, readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { RULES } from '../../core/audit/rules.ts';
import { bareAddress } from '../../core/model/activity.ts';
import { maskText } from '../../core/secrets/secrets.ts';
import { parseSuiteFile } from '../../core/suites/file.ts';
import { secretsFromEnvironment } from '../../core/suites/fill.ts';
import type { SuiteFile } from '../../core/suites/own-format.ts';
import { describeError } from '../../core/text/format.ts';
import type { CheckRequest } from '../../protocol/headless.ts';
import { UserError } from '../user-error.ts';
import { checkInBrowser } from './check-browser.ts';
import { reportAsJunit } from './junit.ts';
import { inertJson } from './log-text.ts';
import type { CheckOptions, ReportFormat } from './options.ts';
import { type CheckReport, checkReportOf, EXIT_CODES } from './report.ts';
import { reportAsText } from './text.ts';

const WRITERS: Record<ReportFormat, (report: CheckReport) => string> = {
  text: reportAsText,
  json: (report) => `${inertJson(report)}\n`,
  junit: reportAsJunit,
};

async function readSuiteFile(file: string): Promise<SuiteFile> {
  const text = await readFile(file, 'utf8').catch((error: Error) => {
    throw new UserError(`Could not read ${file}: ${error.message}`);
  });
  const parsed = parseSuiteFile(text);
  if (!parsed.ok) throw new UserError(`${file}: ${parsed.message}`);
  for (const note of parsed.notes) console.error(`${file}: ${note}`);
  return parsed;
}

async function requestFor({ suite = [], mute = [], allow = [], wait }: CheckOptions): Promise<CheckRequest> {
  const unknown = mute.find((id) => !RULES.some((rule) => rule.id === id));
  if (unknown !== undefined)
    throw new UserError(`There is no audit rule "${unknown}". A report gives each rule's id in brackets.`);
  const files = await Promise.all(suite.map(readSuiteFile));
  return {
    suites: files.flatMap(({ suites }) => suites),
    mutedRules: [...mute, ...files.flatMap(({ mutedRules }) => mutedRules)],
    allowed: allow,
    secrets: secretsFromEnvironment(process.env),
    waitMs: wait * 1000,
  };
}

/** Whatever goes wrong, CI gets a report in the format that it asked for, and never the code of a failed test. */
async function check(url: string, options: CheckOptions): Promise<CheckReport> {
  const address = maskText(bareAddress(url));
  try {
    const request = await requestFor(options);
    const { isFrozen, ...result } = await checkInBrowser(url, request, options);
    // The option excuses a frame or a schema, never a frozen page or a suite that did not run.
    const ranAll = result.suites.length === request.suites.length;
    return checkReportOf(address, result, !isFrozen && ranAll && options.allowIncomplete);
  } catch (error) {
    const problem = maskText(error instanceof UserError ? error.message : describeError(error));
    return checkReportOf(address, { problem });
  }
}

async function save(file: string, text: string): Promise<void> {
  await mkdir(path.dirname(file), { recursive: true });
  await writeFile(file, text);
}

/** Audits a page, runs the suites, prints a report and sets the exit code. */
export async function checkCommand(url: string, options: CheckOptions): Promise<void> {
  const { format, output } = options;
  const report = await check(url, options);
  process.exitCode = EXIT_CODES[report.verdict];
  process.stdout.write(WRITERS[output ? 'text' : format](report));
  if (!output) return;
  await save(output, WRITERS[format](report)).catch((error: Error) => {
    console.error(`Could not write the report: ${error.message}`);
    process.exitCode = EXIT_CODES['not-inspected'];
  });
}
