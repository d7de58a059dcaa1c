import { readFile } from 'node:fs/promises';
import { RULES } from '../../core/audit/rules.ts';
import { bareAddress } from '../../core/model/activity.ts';
import { maskText } from '../../core/secrets/secrets.ts';
import { parseSuiteFile } from '../../core/suites/file.ts';
import { secretsFromEnvironment } from '../../core/suites/fill.ts';
import type { SuiteFile } from '../../core/suites/own-format.ts';
import type { SuiteReport } from '../../core/suites/report.ts';
import { checksAnything } from '../../core/suites/suite.ts';
import { describeError } from '../../core/text/format.ts';
import { startHeadlessSession } from '../browser/headless-session.ts';
import { UserError } from '../user-error.ts';
import { reportAsJunit } from './junit.ts';
import { inertJson } from './log-text.ts';
import type { CheckOptions, ReportFormat } from './options.ts';
import { type CheckReport, checkReportOf, EXIT_CODES } from './report.ts';
import { openReportFile } from './report-file.ts';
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

async function readSuiteFiles({ suite = [], mute = [] }: CheckOptions): Promise<SuiteFile> {
  const unknown = mute.find((id) => !RULES.some((rule) => rule.id === id));
  if (unknown !== undefined)
    throw new UserError(`There is no audit rule "${unknown}". A report gives each rule's id in brackets.`);
  const files = await Promise.all(suite.map(readSuiteFile));
  // A file of muted rules alone is fine beside one that has something to run.
  const hasWork = files.map(({ suites }) => suites.some(checksAnything));
  for (const [index, { suites, mutedRules }] of files.entries()) {
    if (hasWork[index] || (suites.length === 0 && mutedRules.length > 0 && hasWork.includes(true))) continue;
    const cause = suites.length === 0 ? 'It holds no suite' : 'Every step is skipped, or there is none';
    throw new UserError(`${suite[index]}: ${cause}, so nothing would be tested.`);
  }
  return {
    suites: files.flatMap(({ suites }) => suites),
    mutedRules: [...mute, ...files.flatMap(({ mutedRules }) => mutedRules)],
  };
}

async function checkPage(url: string, address: string, options: CheckOptions): Promise<CheckReport> {
  const { suites, mutedRules } = await readSuiteFiles(options);
  const secrets = secretsFromEnvironment(process.env);
  const session = await startHeadlessSession(options);
  try {
    const { toolCount, waitedMs, isFrozen } = await session.open(url, options);
    const reports: SuiteReport[] = [];
    for (const suite of toolCount > 0 && !isFrozen ? suites : [])
      reports.push(await session.runSuite({ suite, secrets, mutedRules, allowed: options.allow ?? [] }));
    const skippedSuites = suites.length - reports.length;
    const audit = await session.audit({ mutedRules, secrets, skippedSuites });
    // The option excuses a frame or a schema, never a frozen page or a suite that did not run.
    const isExcused = !isFrozen && skippedSuites === 0 && options.allowIncomplete;
    return checkReportOf(address, { audit, suites: reports, waitedMs }, isExcused);
  } finally {
    await session.close();
  }
}

/** Whatever goes wrong, CI gets a report in the format that it asked for, and never the code of a failed test. */
async function check(url: string, address: string, options: CheckOptions): Promise<CheckReport> {
  try {
    return await checkPage(url, address, options);
  } catch (error) {
    const problem = maskText(error instanceof UserError ? error.message : describeError(error));
    return checkReportOf(address, { problem });
  }
}

const UNFINISHED = 'The check did not finish: it was interrupted, or is still running.';

function failToWrite(error: Error): undefined {
  console.error(`Could not write the report: ${error.message}`);
  process.exitCode = EXIT_CODES['not-inspected'];
}

/** Audits a page, runs the suites, prints a report and sets the exit code. */
export async function checkCommand(url: string, options: CheckOptions): Promise<void> {
  const { format, output, suite = [], storageState } = options;
  const address = maskText(bareAddress(url));
  const unfinished = WRITERS[format](checkReportOf(address, { problem: UNFINISHED }));
  const inputs = storageState ? [...suite, storageState] : suite;
  const save =
    output === undefined ? undefined : await openReportFile(output, unfinished, inputs).catch(failToWrite);
  if (output !== undefined && !save) return;

  const report = await check(url, address, options);
  process.exitCode = EXIT_CODES[report.verdict];
  process.stdout.write(WRITERS[save ? 'text' : format](report));
  await save?.(WRITERS[format](report)).catch(failToWrite);
}
