import type { NotInspected } from '../core/audit/finding.ts';
import { reportOf } from '../core/audit/report.ts';
import { summarize } from '../core/audit/summary.ts';
import { exportTimeline } from '../core/export/export-timeline.ts';
import { exportTools } from '../core/export/export-tools.ts';
import { type Allowance, isAllowed } from '../core/model/allow-list.ts';
import { LIMITS } from '../core/model/limits.ts';
import type { Tool } from '../core/model/tool.ts';
import { maskFor } from '../core/secrets/secrets.ts';
import { plural } from '../core/text/format.ts';
import type { HeadlessApi } from '../protocol/headless.ts';
import type { Tab } from '../protocol/tab.ts';
import { auditor, observePage } from '../state/audit/audit.ts';
import { knownSecretsOf } from '../state/calls/known-secrets.ts';
import { toolsReady } from '../state/session/page-load.ts';
import { createSession, type Session } from '../state/session/session.ts';
import { waitUntil, withTimeout } from '../state/session/wait-for.ts';
import { findSources } from '../state/source/finding-sources.ts';
import { runSuite } from '../state/suites/run-suite.ts';
import { probePage } from './probe.ts';
import { type SuiteAudit, startSuiteAudit } from './suite-audit.ts';

/** The page as it loaded. */
interface Visit {
  site: string;
  address: string;
  isFrozen: boolean;
  suiteAudit?: SuiteAudit;
}

const FROZEN: NotInspected = {
  subject: 'Top page',
  reason: 'It, or a frame in it, has stopped answering.',
  blocksPass: true,
};

const skipped = (count: number): NotInspected => ({
  subject: plural(count, 'suite'),
  reason: 'Not run, since the page offered no tool to call.',
  blocksPass: true,
});

function hasToolsOrNoAccess({ frames }: Session): boolean {
  const top = frames.top.value;
  // The tab opens blank, and the session may not have heard of the page yet.
  if (!top || top.url === 'about:blank' || top.access === 'connecting') return false;
  return top.access !== 'ready' || frames.tools.value.length > 0;
}

/** The panel's session, with an allow-list in place of the dialog. */
export function createHeadlessApi(tab: Tab): HeadlessApi {
  let visit: Visit = { site: '', address: '', isFrozen: false };
  let allowed: Allowance[] = [];
  let queue: Promise<unknown> = Promise.resolve();
  const session = createSession(tab, async ({ tool }) => isAllowed(allowed, tool, visit.site));
  const { frames, activity, lifetime } = session;

  /** Requests take turns, so what one of them allows can never approve another's call. */
  const inTurn =
    <Request extends object, Answer>(handle: (request: Request) => Promise<Answer>) =>
    (request: Request & { allowed?: Allowance[] }): Promise<Answer> => {
      const answer = queue.then(() => {
        allowed = request.allowed ?? [];
        return handle(request);
      });
      queue = answer.catch(() => {});
      return answer;
    };

  return {
    arrive: inTurn(async ({ waitMs }) => {
      const start = performance.now();
      const limit = withTimeout(lifetime, Math.max(LIMITS.toolsWait, waitMs));
      // Nothing says that a page's last tool has come, so it gets all of `waitMs`, and more while it has none.
      await new Promise((resolve) => setTimeout(resolve, waitMs));
      await waitUntil(() => hasToolsOrNoAccess(session), limit);
      const isFrozen = !(await toolsReady(session, lifetime));
      visit = { site: frames.top.peek()?.origin ?? '', address: await tab.address(), isFrozen };
      return {
        toolCount: frames.tools.peek().length,
        waitedMs: Math.round(performance.now() - start),
        isFrozen,
      };
    }),

    list: inTurn(async () => {
      await toolsReady(session, lifetime);
      return JSON.parse(exportTools(frames.tools.peek()));
    }),

    call: inTurn(async ({ tool: name, origin, input }) => {
      const [tool, rival] = frames.tools
        .peek()
        .filter((one) => one.name === name && (origin === undefined || one.frame.origin === origin));
      if (!tool || rival) return { status: tool ? 'ambiguous' : 'not-found' };
      const call = await session.runner.run(tool, input);
      if (!call) return { status: 'declined' };
      const text = exportTimeline(
        { entries: [call], activity: activity.events.peek(), dropped: 0 },
        { known: knownSecretsOf(session) },
      );
      return { status: 'ended', call: JSON.parse(text).entries[0] };
    }),

    probe: inTurn(async (request) => {
      // An allowed tool may lead to another screen, and the audit must still have this one's tools.
      visit.suiteAudit ??= await startSuiteAudit(session);
      const reports = await probePage(session, request, (tool) => isAllowed(allowed, tool, visit.site));
      await visit.suiteAudit.extend([]);
      return reports;
    }),

    runSuite: inTurn(async ({ suite, secrets, mutedRules }) => {
      const { site, address: startAddress } = visit;
      visit.suiteAudit ??= await startSuiteAudit(session);
      let met: Tool[] = [];
      const onToolsSeen = (tools: Tool[]): void => {
        met = tools;
      };
      const report = await runSuite(session, suite, { site, secrets, mutedRules, startAddress, onToolsSeen });
      await visit.suiteAudit.extend(met);
      return report;
    }),

    audit: inTurn(async ({ mutedRules, secrets, skippedSuites }) => {
      const audit = visit.suiteAudit?.audit ?? (await auditor(observePage(session)));
      const notInspected = [
        ...audit.notInspected,
        ...(visit.isFrozen ? [FROZEN] : []),
        ...(skippedSuites ? [skipped(skippedSuites)] : []),
      ];
      const given = Object.values(secrets).filter((secret) => secret !== undefined);
      const summary = summarize({ ...audit, notInspected }, mutedRules);
      return reportOf(
        summary,
        maskFor(audit.calls, [...given, ...knownSecretsOf(session)]),
        visit.isFrozen ? undefined : await findSources(session, summary.findings),
      );
    }),
  };
}
