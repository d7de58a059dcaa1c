import { computed, type ReadonlySignal, signal } from '@preact/signals';
import type { Tool } from '../../core/model/tool.ts';
import { isSame } from '../../core/suites/merge.ts';
import type { SuiteReport } from '../../core/suites/report.ts';
import type { StoredSuite } from '../../core/suites/suite.ts';
import { perSession, type Session } from '../session/session.ts';
import { runSuite, type SuiteOptions } from './run-suite.ts';

export interface SuiteRun {
  /** As it was when it ran. */
  suite: StoredSuite;
  report: SuiteReport;
  /** Every definition that was on the page meanwhile. */
  seen: readonly Tool[];
  /** The page's tools as the run ended. */
  finalTools: readonly Tool[];
}

type RunSettings = Pick<SuiteOptions, 'secrets' | 'mutedRules'>;

const VERDICT_KEYS = ['url', 'steps', 'snapshot', 'reload', 'keepGoing'] as const;

/** Whether the run has ended and the suite is no longer the one that it judged. */
export function isOutdated(run: SuiteRun, suite: StoredSuite): boolean {
  return run.report.status !== 'running' && VERDICT_KEYS.some((key) => !isSame(run.suite[key], suite[key]));
}

/** The runs on one tab. Reports stay in memory, since they quote results. */
export interface SuiteRuns {
  /** The latest of each suite, by its id. */
  latest: ReadonlySignal<ReadonlyMap<string, SuiteRun>>;
  isRunning: ReadonlySignal<boolean>;
  /** Every suite is bound to `site`, so that its secrets cannot follow the tab elsewhere. */
  run(suites: readonly StoredSuite[], site: string, settings: RunSettings): Promise<void>;
  stop(): void;
}

function createSuiteRuns(session: Session): SuiteRuns {
  const latest = signal<ReadonlyMap<string, SuiteRun>>(new Map());
  const current = signal<AbortController | undefined>(undefined);

  async function runEach(
    suites: readonly StoredSuite[],
    site: string,
    settings: RunSettings,
    signal: AbortSignal,
  ): Promise<void> {
    latest.value = new Map([...latest.peek()].filter(([id]) => !suites.some((suite) => suite.id === id)));
    const startAddress = await session.tab.address();
    for (const suite of suites) {
      if (signal.aborted) return;
      let seen: readonly Tool[] = [];
      let frame = 0;
      await runSuite(session, suite, {
        signal,
        site,
        ...settings,
        startAddress,
        onToolsSeen(tools) {
          seen = tools;
        },
        onProgress(report) {
          // Steps can end faster than frames are drawn, and drawing each would slow the run.
          cancelAnimationFrame(frame);
          const show = (): void => {
            latest.value = new Map(latest.peek()).set(suite.id, {
              suite,
              report,
              seen,
              finalTools: session.frames.tools.peek(),
            });
          };
          if (report.status === 'running') frame = requestAnimationFrame(show);
          else show();
        },
      });
    }
  }

  return {
    latest,
    isRunning: computed(() => current.value !== undefined),
    async run(suites, site, settings) {
      if (current.peek()) return;
      current.value = new AbortController();
      await runEach(suites, site, settings, current.value.signal).finally(() => {
        current.value = undefined;
      });
    },
    stop: () => current.peek()?.abort(),
  };
}

export const suiteRunsOf = perSession(createSuiteRuns);
