// The parts of a run that concern the page itself, and no tool.

import { maskText } from '../secrets/secrets.ts';
import { formatDuration } from '../text/format.ts';
import { resolveAddress } from './address.ts';
import type { Driver, Target } from './driver.ts';
import { quote } from './failures.ts';
import { fillText } from './fill.ts';
import { collapseSpace, showsText, type TextCheck } from './page-check.ts';
import { type Run, StepError } from './reach-tool.ts';
import type { StepFailure } from './report.ts';
import { DEFAULT_DEADLINE_MS, DEFAULT_WAIT_MS, type GotoStep } from './suite.ts';

const POLL_MS = 100;
/** A frozen page never answers, and a frame that is busy or still loading must not hold up the others. */
const READING_MS = { top: 5000, frame: 1000 };

/** Takes the tab to an address on the site. Throws unless it ends up on the site. */
export async function goTo(
  {
    goto,
    clientSide,
    deadlineMs = DEFAULT_DEADLINE_MS,
  }: Pick<GotoStep, 'goto' | 'clientSide' | 'deadlineMs'>,
  { driver, signal, secrets }: Pick<Run<Target>, 'driver' | 'signal' | 'secrets'>,
): Promise<void> {
  const url = resolveAddress(fillText(goto, secrets), driver.site);
  if (!url) throw new StepError('not-run', `${goto} is not an address on ${driver.site}.`);
  const limit = AbortSignal.any([signal, AbortSignal.timeout(deadlineMs)]);
  const origin = await driver.goTo(url, clientSide, limit);
  if (origin === driver.site) return;
  const lateness = limit.aborted ? ` within ${formatDuration(deadlineMs)}` : '';
  throw new StepError(
    'navigation',
    origin === undefined
      ? `The page at ${goto} did not load${lateness}.`
      : `${goto} led off the site, to ${origin}.`,
  );
}

/** Undefined while the top page cannot be read. */
async function readPage(driver: Pick<Driver, 'readFrames'>): Promise<string | undefined> {
  const texts = await Promise.all(
    driver.readFrames().map(
      (reading, index) =>
        new Promise<string | undefined>((resolve) => {
          const timer = setTimeout(() => resolve(undefined), index === 0 ? READING_MS.top : READING_MS.frame);
          void reading.then(resolve, () => resolve(undefined)).then(() => clearTimeout(timer));
        }),
    ),
  );
  return texts[0] === undefined ? undefined : texts.join('\0');
}

/** Reads the page again and again, until all the checks hold at once or the time is up. */
export async function pageFailures(
  checks: readonly TextCheck[],
  { driver, signal, known }: Pick<Run<Target>, 'driver' | 'signal' | 'known'>,
  waitMs = DEFAULT_WAIT_MS,
): Promise<StepFailure[]> {
  if (checks.length === 0) return [];
  const deadline = performance.now() + waitMs;
  let unmet: TextCheck[] | undefined;
  for (let isLast = false; !isLast && !signal.aborted;) {
    // The last look begins after the time is up, so it misses nothing that came before.
    isLast = performance.now() >= deadline;
    const read = await readPage(driver);
    if (read !== undefined) {
      const pageText = collapseSpace(read);
      unmet = checks.filter(({ kind, text }) => showsText(pageText, text) !== (kind === 'shows'));
      if (unmet.length === 0) return [];
    }
    if (!isLast) await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
  if (signal.aborted) return [{ kind: 'page', message: 'The run was stopped before the page was checked.' }];
  if (!unmet) return [{ kind: 'page', message: 'The page could not be read, so it was not checked.' }];
  const secrets = [...known, ...(driver.knownSecrets?.() ?? [])];
  return unmet.map(({ kind, text }) => ({
    kind: 'page',
    message: `The page ${kind === 'shows' ? 'does not show' : 'still shows'} ${quote(maskText(text, secrets), secrets)} after ${formatDuration(waitMs)}.`,
  }));
}
