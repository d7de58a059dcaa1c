import { reportAsHtml } from '../../core/check/html.ts';
import { type CheckReport, checkReportOf } from '../../core/check/report.ts';
import { secretsFromEnvironment } from '../../core/suites/fill.ts';
import type { SuiteFile } from '../../core/suites/own-format.ts';
import { startHeadlessSession } from '../browser/headless-session.ts';
import { EXIT_CODES } from '../exit-codes.ts';
import { describeFailure } from '../failure.ts';
import { readSuiteFiles } from '../suite-files.ts';
import { shownAddress } from '../text/arrival.ts';
import { inertJson } from '../text/log-text.ts';
import { checkSite } from './check-site.ts';
import { reportAsJunit } from './junit.ts';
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
    return checkReportOf(address, { problem: describeFailure(error, request.secrets) });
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
