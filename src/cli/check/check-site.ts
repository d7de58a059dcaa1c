import type { AuditReport, ReportedFinding } from '../../core/audit/report.ts';
import { createFrontier, type Frontier } from '../../core/check/frontier.ts';
import { mergeAudits, type PageAudit } from '../../core/check/merge-audits.ts';
import { type CheckReport, checkReportOf, contentsOf, type PageReport } from '../../core/check/report.ts';
import type { ProbeReport } from '../../core/probes/report.ts';
import { maskText } from '../../core/secrets/secrets.ts';
import { keysInSuites } from '../../core/site/site-tools.ts';
import type { Secrets } from '../../core/suites/fill.ts';
import type { SuiteReport } from '../../core/suites/report.ts';
import { isCallStep, type Suite } from '../../core/suites/suite.ts';
import { plural } from '../../core/text/format.ts';
import type { HeadlessSession } from '../browser/headless-session.ts';
import { shownAddress } from '../text/arrival.ts';
import { visitAll } from './crawl.ts';
import type { CheckPlan } from './options.ts';
import { probeSite, unfinishedProbes } from './probe-site.ts';
import { createTabPool } from './tab-pool.ts';
import { readSighting, type Sighting, type Target, type Visit, visitPage } from './visit.ts';

/** All that the browser was needed for. */
interface Evidence {
  visits: Visit[];
  frontier: Frontier;
  suites: SuiteReport[];
  probes?: ProbeReport[];
  /** What was seen while tools were called. */
  later: Sighting[];
}

function visitSite(session: HeadlessSession, frontier: Frontier, plan: CheckPlan): Promise<Visit[]> {
  const { addresses, secrets, options, progress } = plan;
  const withTab = createTabPool(session, options.parallel);
  const settings = {
    ...options,
    secrets,
    hasLogin: options.storageState !== undefined,
    isOnSite: frontier.isOnSite,
  };
  // The first page stays in the first tab, for the suites.
  const visit = (target: Target, index: number): Promise<Visit> =>
    index === 0
      ? visitPage(session, target, settings)
      : withTab(
          (tab) => visitPage(tab, target, settings),
          ({ arrival }) => arrival?.isFrozen === false,
        );
  return visitAll(addresses, visit, options.crawl ? frontier : undefined, (done, total, url) =>
    progress(`Page ${done + 1} of ${total}: ${shownAddress(url, secrets)}`),
  );
}

const goesElsewhere = ({ url, steps }: Suite): boolean => url !== undefined || !steps.every(isCallStep);

async function runSuites(
  session: HeadlessSession,
  first: Visit | undefined,
  plan: CheckPlan,
): Promise<SuiteReport[]> {
  const { suites, secrets, mutedRules, options, progress } = plan;
  if (!first?.seen || first.arrival?.isFrozen) return [];
  const reports: SuiteReport[] = [];
  const hasTools = first.seen.tools.length > 0;
  for (const suite of suites.filter((one) => hasTools || goesElsewhere(one))) {
    progress(`Suite ${reports.length + 1} of ${suites.length}: ${suite.name}`);
    reports.push(await session.runSuite({ suite, secrets, mutedRules, allowed: options.allow ?? [] }));
  }
  return reports;
}

function pageReportOf(
  { url, from, arrival, seen, status, problem, looksLikeSignIn }: Visit,
  secrets: Secrets,
): PageReport {
  return {
    url: shownAddress(url, secrets),
    finalUrl: arrival && shownAddress(arrival.address, secrets),
    linkedFrom: from && shownAddress(from, secrets),
    status,
    problem: problem && maskText(problem),
    looksLikeSignIn,
    tools: seen?.tools.map(({ name, origin }) => ({ name, origin })) ?? [],
  };
}

function gapsOf(
  pages: PageReport[],
  skippedSuites: number,
  { pastLimit }: Frontier,
): AuditReport['notInspected'] {
  const counted = (
    count: number,
    noun: string,
    reason: string,
    blocksPass: boolean,
  ): AuditReport['notInspected'] => (count > 0 ? [{ subject: plural(count, noun), reason, blocksPass }] : []);
  return [
    ...pages.flatMap(({ url, status, problem = '' }) =>
      status === 'not-inspected' ? { subject: url, reason: problem, blocksPass: true } : [],
    ),
    ...counted(skippedSuites, 'suite', 'Not run, since the first page offered no tool to call.', true),
    ...counted(
      pastLimit.size,
      'link',
      'Not followed, since the crawl reached its page limit. Raise --max-pages.',
      false,
    ),
  ];
}

/** Each page's audit. Among several pages, what could not be inspected says where. */
function auditsOf({ visits, later }: Evidence, pages: PageReport[]): PageAudit[] {
  const asLoaded = visits.flatMap(({ seen }, index): PageAudit[] => {
    const address = pages[index]?.finalUrl ?? '';
    if (!seen) return [];
    const notInspected = seen.audit.notInspected.map((gap) =>
      pages.length > 1 ? { ...gap, subject: `${gap.subject} on ${address}` } : gap,
    );
    return [{ audit: { ...seen.audit, notInspected }, pagesOf: () => [address] }];
  });
  const known = new Set(
    visits.flatMap(({ seen }) => seen?.audit.notInspected ?? []).map((gap) => JSON.stringify(gap)),
  );
  // A suite does not say where it met a finding. That of a call is put on the pages that have its tool.
  const pagesOf = ({ tool, origin, calls }: ReportedFinding): string[] =>
    pages.flatMap(({ finalUrl = '', tools }) =>
      calls && tools.some((one) => one.name === tool && one.origin === origin) ? finalUrl : [],
    );
  const whileCalling = later.map(({ audit }) => ({
    audit: {
      ...audit,
      // A page as a whole is judged as it first loaded.
      findings: audit.findings.filter(({ tool }) => tool !== undefined),
      notInspected: audit.notInspected.filter((gap) => !known.has(JSON.stringify(gap))),
    },
    pagesOf,
  }));
  return [...asLoaded, ...whileCalling];
}

const calledBy = ([first]: SuiteReport[], { suites, addresses }: CheckPlan): Set<string> =>
  keysInSuites(suites, first?.site ?? new URL(addresses[0]).origin);

function reportOn(evidence: Evidence, plan: CheckPlan): CheckReport {
  const { visits, frontier, suites, probes, later } = evidence;
  const { addresses, secrets, options, mutedRules: mutes } = plan;
  const url = shownAddress(addresses[0], secrets);
  const pages = visits.map((visit) => pageReportOf(visit, secrets));
  const [first, ...others] = auditsOf(evidence, pages);
  if (!first) return checkReportOf(url, { problem: pages[0]?.problem ?? '', pages });

  const seen = [...visits.flatMap((visit) => visit.seen ?? []), ...later].flatMap(({ tools }) => tools);
  const contents = contentsOf(pages, seen, calledBy(suites, plan));
  const skippedSuites = plan.suites.length - suites.length;
  const notInspected = [...gapsOf(pages, skippedSuites, frontier), ...unfinishedProbes(probes)];
  const result = {
    audit: mergeAudits([first, ...others], { mutes, toolCount: contents.tools.length, notInspected }),
    suites,
    probes,
    waitedMs: visits[0]?.arrival?.waitedMs,
    ...contents,
    failOn: options.failOn,
    required: [...new Set(options.require)].map((tool) => ({
      tool,
      found: seen.some(({ name }) => name === tool),
    })),
    skippedLinks: [...new Set([...frontier.unsafe].map((link) => shownAddress(link, secrets)))],
  };
  // The option excuses a frame or a schema, never a frozen page or a suite that did not run.
  const isExcusable = skippedSuites === 0 && !visits.some(({ arrival }) => arrival?.isFrozen);
  return checkReportOf(url, result, isExcusable && options.allowIncomplete);
}

/** Every page is audited before any tool is called, so a suite that signs out or deletes cannot change what is found. */
export async function checkSite(session: HeadlessSession, plan: CheckPlan): Promise<CheckReport> {
  const frontier = createFrontier(plan.addresses, plan.options.maxPages);
  const visits = await visitSite(session, frontier, plan);
  const suites = await runSuites(session, visits[0], plan);
  const inSuites = suites.length > 0 ? [await readSighting(session, plan.secrets)] : [];
  const { probes, sightings = [] } = plan.options.probe
    ? await probeSite(session, visits, plan, calledBy(suites, plan))
    : {};
  return reportOn({ visits, frontier, suites, probes, later: [...inSuites, ...sightings] }, plan);
}
