import type { NotInspected } from '../core/audit/finding.ts';
import { reportOf } from '../core/audit/report.ts';
import { summarize } from '../core/audit/summary.ts';
import { type Allowance, isAllowed } from '../core/model/allow-list.ts';
import type { Frame } from '../core/model/frame.ts';
import { LIMITS } from '../core/model/limits.ts';
import { consentSubjectOf, type Tool } from '../core/model/tool.ts';
import type { HeadlessApi } from '../protocol/headless.ts';
import type { Tab } from '../protocol/tab.ts';
import { auditor, observePage } from '../state/audit/audit.ts';
import { toolsReady } from '../state/session/page-load.ts';
import { createSession, type Session } from '../state/session/session.ts';
import { waitUntil, withTimeout } from '../state/session/wait-for.ts';
import { findSources } from '../state/source/finding-sources.ts';
import { callTool } from './call.ts';
import { reportRecentCalls } from './call-report.ts';
import { listTools } from './listing.ts';
import { maskOf } from './masking.ts';
import { type SuiteAudit, startSuiteAudit } from './suite-audit.ts';

/** The page as it loaded. */
interface Visit {
  site: string;
  address: string;
  isFrozen: boolean;
  suiteAudit?: SuiteAudit;
  /** The documents that had their time to answer, and did not. */
  silent?: ReadonlySet<string>;
}

const NEW_FRAME_TIMEOUT_MS = 5000;

const FROZEN: NotInspected = {
  subject: 'Top page',
  reason: 'It, or a frame in it, has stopped answering.',
  blocksPass: true,
};

// The tab opens blank, and the session may not have heard of the page yet.
const hasAnswered = (top: Frame | undefined): boolean =>
  top !== undefined && top.url !== 'about:blank' && top.access !== 'connecting';

function hasToolsOrNoAccess({ frames }: Session): boolean {
  const top = frames.top.value;
  return hasAnswered(top) && (top?.access !== 'ready' || frames.tools.value.length > 0);
}

/** The panel's session, with an allow-list in place of the dialog. */
export function createHeadlessApi(tab: Tab): HeadlessApi {
  let visit: Visit = { site: '', address: '', isFrozen: false };
  let allowed: Allowance[] = [];
  let agreedTo: string | undefined;
  let waiting: AbortController | undefined;
  let queue: Promise<unknown> = Promise.resolve();
  const session = createSession(
    tab,
    async ({ tool }) => isAllowed(allowed, tool, visit.site) || consentSubjectOf(tool) === agreedTo,
  );
  const { frames, lifetime } = session;

  const connecting = (): string[] =>
    frames.all.value.flatMap(({ access, documentId }) => (access === 'connecting' ? documentId : []));

  /** A frame can arrive at any moment, and an audit must not be incomplete because one just has. */
  async function newFramesAnswered(): Promise<void> {
    if (visit.isFrozen) return;
    const limit = withTimeout(lifetime, NEW_FRAME_TIMEOUT_MS);
    await waitUntil(() => connecting().every((documentId) => visit.silent?.has(documentId)), limit);
    visit.silent = new Set(connecting());
  }

  async function suiteAudit(): Promise<SuiteAudit> {
    if (visit.suiteAudit) return visit.suiteAudit;
    await newFramesAnswered();
    visit.suiteAudit = await startSuiteAudit(session);
    return visit.suiteAudit;
  }

  /** Requests take turns, so what one of them allows can never approve another's call. */
  const inTurn =
    <Request extends object, Answer>(handle: (request: Request) => Promise<Answer>) =>
    (request: Request & { allowed?: Allowance[]; agreedTo?: string }): Promise<Answer> => {
      const answer = queue.then(() => {
        ({ allowed = [], agreedTo } = request);
        return handle(request);
      });
      queue = answer.catch(() => {});
      return answer;
    };

  return {
    forget: inTurn(async () => {
      session.clearTimeline();
      return null;
    }),

    arrive: inTurn(async ({ limitMs = LIMITS.toolsWait }) => {
      const start = performance.now();
      waiting = new AbortController();
      const limit = withTimeout(AbortSignal.any([lifetime, waiting.signal]), limitMs);
      // The session may still hold the page before, whose tools must not pass for this one's.
      const known = frames.top.peek()?.documentId;
      const outdated = known === (await tab.whenLoaded(AbortSignal.abort())) ? undefined : known;
      await waitUntil(
        () => hasAnswered(frames.top.value) && frames.top.value?.documentId !== outdated,
        withTimeout(lifetime, LIMITS.toolsWait),
      );
      await waitUntil(() => hasToolsOrNoAccess(session), limit);
      const isFrozen = !(await toolsReady(session, lifetime));
      const address = await tab.address();
      visit = { site: frames.top.peek()?.origin ?? '', address, isFrozen };
      return {
        address,
        toolCount: frames.tools.peek().length,
        waitedMs: Math.round(performance.now() - start),
        isFrozen,
      };
    }),

    async stopWaiting() {
      waiting?.abort();
      return null;
    },

    inventory: inTurn(async ({ secrets }) => {
      const { inventoryOf } = await import('../core/check/inventory.ts');
      const { tools = frames.tools.peek(), audit } = visit.suiteAudit ?? {};
      const calls = audit?.calls ?? session.timeline.calls.peek();
      return inventoryOf(tools, calls, maskOf(session, secrets, calls));
    }),

    exportTools: inTurn(async () => {
      const { exportTools } = await import('../core/export/export-tools.ts');
      return JSON.parse(exportTools(frames.tools.peek()));
    }),

    list: inTurn(async (request) => {
      const isFrozen = visit.isFrozen || !(await toolsReady(session, lifetime));
      const listing = await listTools(session, request);
      if (isFrozen) listing.missing.notInspected.push(FROZEN);
      return listing;
    }),

    call: inTurn((request) => {
      waiting = new AbortController();
      return callTool(session, request, visit.site, waiting.signal);
    }),

    recentCalls: inTurn((request) => reportRecentCalls(session, request)),

    probe: inTurn(async (request) => {
      // An allowed tool may lead to another screen, and the audit must still have this one's tools.
      const growing = await suiteAudit();
      const { probePage } = await import('./probe.ts');
      const reports = await probePage(session, request, (tool) => isAllowed(allowed, tool, visit.site));
      await growing.extend([]);
      return reports;
    }),

    runSuite: inTurn(async ({ suite, secrets, mutedRules }) => {
      const { site, address: startAddress } = visit;
      const growing = await suiteAudit();
      let met: Tool[] = [];
      const onToolsSeen = (tools: Tool[]): void => {
        met = tools;
      };
      const { runSuite } = await import('../state/suites/run-suite.ts');
      const report = await runSuite(session, suite, { site, secrets, mutedRules, startAddress, onToolsSeen });
      await growing.extend(met);
      return report;
    }),

    audit: inTurn(async ({ mutedRules, secrets, asItIs }) => {
      const grown = asItIs ? undefined : visit.suiteAudit?.audit;
      if (!grown) await newFramesAnswered();
      const audit = grown ?? (await auditor(observePage(session)));
      const notInspected = [...audit.notInspected, ...(visit.isFrozen ? [FROZEN] : [])];
      const summary = summarize({ ...audit, notInspected }, mutedRules);
      const sources = visit.isFrozen ? undefined : await findSources(session, summary.findings);
      return reportOf(summary, maskOf(session, secrets, audit.calls), sources);
    }),
  };
}
