import { readFile } from 'node:fs/promises';
import { readMute } from '../../core/audit/mutes.ts';
import { RETIRED_RULE_IDS, RULES } from '../../core/audit/rules.ts';
import { reportAsHtml } from '../../core/check/html.ts';
import { type CheckReport, checkReportOf } from '../../core/check/report.ts';
import { maskText } from '../../core/secrets/secrets.ts';
import { parseSuiteFile } from '../../core/suites/file.ts';
import { secretsFromEnvironment } from '../../core/suites/fill.ts';
import type { SuiteFile } from '../../core/suites/own-format.ts';
import { checksAnything } from '../../core/suites/suite.ts';
import { describeError } from '../../core/text/format.ts';
import { startHeadlessSession } from '../browser/headless-session.ts';
import { UserError } from '../user-error.ts';
import { checkSite, shownAddress } from './check-site.ts';
import { EXIT_CODES } from './exit-codes.ts';
import { reportAsJunit } from './junit.ts';
import { inertJson } from './log-text.ts';
import type { CheckOptions, CheckPlan, ReportFormat } from './options.ts';
import { progressOn } from './progress.ts';
import { openReportFile } from './report-file.ts';
import { reportAsText } from './text.ts';

const WRITERS: Record<ReportFormat, (report: CheckReport) => string> = {
  text: reportAsText,
  json: (report) => `${inertJson(report)}\n`,
  junit: reportAsJunit,
  html: reportAsHtml,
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
  const unknown = mute
    .map((entry) => readMute(entry).rule)
    .find((id) => !RULES.some((rule) => rule.id === id) && !RETIRED_RULE_IDS.includes(id));
  if (unknown !== undefined)
    throw new UserError(`There is no audit rule "${unknown}". A report gives each rule's id in brackets.`);
  const nameless = mute.find((entry) => readMute(entry).tool === '');
  if (nameless) throw new UserError(`--mute ${nameless} names no tool after its colon.`);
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

type Request = Omit<CheckPlan, keyof SuiteFile>;

async function checkInBrowser(request: Request): Promise<CheckReport> {
  const files = await readSuiteFiles(request.options);
  const session = await startHeadlessSession(request.options);
  try {
    return await checkSite(session, { ...request, ...files });
  } finally {
    await session.close();
  }
}

/** Whatever goes wrong, CI gets a report in the format that it asked for, and never the code of a failed test. */
async function check(request: Request, address: string): Promise<CheckReport> {
  try {
    return await checkInBrowser(request);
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

/** Audits the pages, runs the suites, prints a report and sets the exit code. */
export async function checkCommand(addresses: CheckPlan['addresses'], options: CheckOptions): Promise<void> {
  const { format, output, suite = [], storageState } = options;
  const secrets = secretsFromEnvironment(process.env);
  const address = shownAddress(addresses[0], secrets);
  const unfinished = WRITERS[format](checkReportOf(address, { problem: UNFINISHED }));
  const inputs = storageState ? [...suite, storageState] : suite;
  const save =
    output === undefined ? undefined : await openReportFile(output, unfinished, inputs).catch(failToWrite);
  if (output !== undefined && !save) return;

  const progress = progressOn(process.stderr);
  const report = await check({ addresses, secrets, options, progress }, address);
  progress('');
  process.exitCode = EXIT_CODES[report.verdict];
  process.stdout.write(WRITERS[save ? 'text' : format](report));
  await save?.(WRITERS[format](report)).catch(failToWrite);
}
