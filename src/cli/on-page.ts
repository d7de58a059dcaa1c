import { type Secrets, secretsFromEnvironment } from '../core/suites/fill.ts';
import { startHeadlessSession } from './browser/headless-session.ts';
import type { HeadlessTab } from './browser/headless-tab.ts';
import { EXIT_CODES } from './exit-codes.ts';
import { describeFailure } from './failure.ts';
import type { PageOptions } from './page-options.ts';
import { remarksOnArrival } from './text/arrival.ts';

/** Opens one page in a browser of its own. Remarks go to standard error, which leaves standard output to the answer. */
export async function onPage<Result>(
  url: string,
  options: PageOptions,
  secrets: Secrets,
  work: (tab: HeadlessTab) => Promise<Result>,
): Promise<Result> {
  const session = await startHeadlessSession(options);
  try {
    const status = await session.open(url, options);
    for (const remark of await remarksOnArrival(session, url, status, secrets)) console.error(remark);
    return await work(session);
  } finally {
    await session.close();
  }
}

/** Sets the exit code. Whatever goes wrong, it is never that of a tool that failed. */
export async function runCommand(
  command: (secrets: Secrets) => Promise<keyof typeof EXIT_CODES>,
): Promise<void> {
  const secrets = secretsFromEnvironment(process.env);
  const verdict = await command(secrets).catch((error) => {
    console.error(describeFailure(error, secrets));
    return 'not-inspected' as const;
  });
  process.exitCode = EXIT_CODES[verdict];
}
