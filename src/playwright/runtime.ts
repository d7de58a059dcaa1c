import { test as base, expect } from '@playwright/test';
import { ALLOWANCE_HINT, type Allowance, readAllowance } from '../core/model/allow-list.ts';
import { LIMITS } from '../core/model/limits.ts';
import { compareSnapshot } from '../core/suites/drift.ts';
import { secretsFromEnvironment } from '../core/suites/fill.ts';
import { describeFailure, type StepReport } from '../core/suites/report.ts';
import { goToStart, runSteps } from '../core/suites/run-steps.ts';
import { DEFAULT_DEADLINE_MS, DEFAULT_WAIT_MS, type Suite } from '../core/suites/suite.ts';
import { revealHidden } from '../core/text/hidden-characters.ts';
import { createPlaywrightDriver } from './playwright-driver.ts';

/** Unlike --enable-features, this does not replace a switch of Playwright's. From Chromium 158, forms need their own name. */
const WEBMCP_SWITCH = '--enable-blink-features=WebMCP,DeclarativeWebMCP';

const test = base.extend({
  launchOptions: [
    ({ launchOptions }, use) =>
      use({ ...launchOptions, args: [...(launchOptions.args ?? []), WEBMCP_SWITCH] }),
    { scope: 'worker' },
  ],
});

function readAllowList(list = ''): Allowance[] {
  return (list.match(/[^\s,]+/g) ?? []).map((entry) => {
    const allowance = readAllowance(entry);
    if (!allowance) throw new Error(`WEBMCP_ALLOW has "${entry}". ${ALLOWANCE_HINT}`);
    return allowance;
  });
}

/** Declares one test for each suite. */
export function defineTests(
  suites: Suite[],
  address: string,
  pageScript: () => void,
  mutedRules: string[],
): void {
  // A second attempt would run the calls again.
  test.describe.configure({ retries: 0 });
  for (const suite of suites) {
    test(suite.name, async ({ page }, { timeout }) => {
      const times = suite.steps.map(
        ({ waitMs = DEFAULT_WAIT_MS, deadlineMs = DEFAULT_DEADLINE_MS }) => 2 * waitMs + deadlineMs,
      );
      test.setTimeout(
        timeout && times.reduce((sum, time) => sum + time, timeout + 2 * LIMITS.toolsWait + DEFAULT_WAIT_MS),
      );
      const allowed = readAllowList(process.env.WEBMCP_ALLOW);
      await page.addInitScript(pageScript);
      const start = process.env.WEBMCP_URL || address;
      if (!suite.url) await page.goto(start, { waitUntil: 'domcontentloaded' });

      const site = suite.url ? new URL(start).origin : await page.evaluate(() => webmcpSuite.origin());
      const driver = createPlaywrightDriver(page, site, allowed);
      const { signal } = new AbortController();
      const secrets = secretsFromEnvironment(process.env);
      const problem = suite.url && (await goToStart(suite.url, true, driver, { signal, secrets }));
      if (problem) throw new Error(revealHidden(problem));

      const steps: StepReport[] = [];
      await runSteps(suite, driver, {
        signal,
        mutedRules,
        secrets,
        onStep(step, index) {
          steps[index] = step;
        },
      });
      const drift = suite.snapshot
        ? await compareSnapshot(suite.snapshot, steps, driver, driver.seen, signal)
        : [];
      const failures = [
        ...steps.flatMap((step, index) =>
          step.failures.map((failure) => `Step ${index + 1}, ${step.id}: ${describeFailure(failure)}`),
        ),
        ...drift.flatMap(({ breaking, tool, message }) =>
          breaking ? revealHidden(`Snapshot, ${tool}: ${message}`) : [],
        ),
      ];
      expect(failures, failures.join('\n')).toHaveLength(0);
    });
  }
}
