import type { AuditReport } from '../audit/report.ts';
import { bareAddress } from '../model/activity.ts';
import type { ProbeReport } from '../probes/report.ts';
import { hashRouteOf } from '../site/route.ts';
import { type Coverage, coverageOf, siteToolKey, siteToolsOf, type ToolName } from '../site/site-tools.ts';
import type { SuiteReport } from '../suites/report.ts';
import type { ToolSummary } from './inventory.ts';

export type CheckVerdict = 'pass' | 'fail' | 'not-inspected';
export type FailLevel = 'error' | 'warning';

export interface PageReport {
  /** The address that was given, or linked to. */
  url: string;
  /** Where that led. Missing if nothing loaded. */
  finalUrl?: string;
  /** The page whose link the crawl followed. */
  linkedFrom?: string;
  /** `skipped`: a link led to no page of the site, so there was nothing to inspect. */
  status: 'inspected' | 'not-inspected' | 'skipped';
  /** Why it was not inspected, or skipped. */
  problem?: string;
  looksLikeSignIn?: boolean;
  tools: ToolName[];
}

export interface ReportedTool extends ToolSummary {
  /** Empty for a tool that only a suite came across. */
  routes: string[];
  isInSuite: boolean;
}

export interface SiteContents {
  pages: PageReport[];
  tools: ReportedTool[];
  coverage: Coverage;
}

export interface CheckResult extends SiteContents {
  audit: AuditReport;
  /** Empty if the first page could not be inspected. */
  suites: SuiteReport[];
  /** Missing unless probes were asked for. */
  probes?: ProbeReport[];
  /** How long the first page was given to register its tools. */
  waitedMs?: number;
  /** The least level of finding that fails the check. */
  failOn: FailLevel;
  /** Each tool that was required, and whether some page had it. */
  required: { tool: string; found: boolean }[];
  /** Links that the crawl left alone, since they may sign out or change something. */
  skippedLinks: string[];
}

export interface CheckReport extends Partial<CheckResult> {
  format: 'webmcp-inspector/check';
  version: 1;
  /** The first address that was asked for. The audit has the one that it led to. */
  url: string;
  verdict: CheckVerdict;
  /** Why nothing could be inspected. */
  problem?: string;
}

/** Without its query, which may hold a secret, but with a hash router's path. */
export const reportedAddress = (url: string): string => bareAddress(url) + hashRouteOf(url);

/** An address on the site of `home` as its path alone. */
export function shortAddress(address: string, home: string): string {
  const origin = URL.parse(home)?.origin;
  return origin && address.startsWith(`${origin}/`) ? address.slice(origin.length) : address;
}

/** `seen` has every sighting of a tool, on these pages or elsewhere. */
export function contentsOf(
  pages: PageReport[],
  seen: readonly ToolSummary[],
  inSuites: ReadonlySet<string>,
): SiteContents {
  const called = new Set(seen.filter(({ wasCalled }) => wasCalled).map(siteToolKey));
  // Where pages define one name differently, the definition that is furthest over budget is shown.
  const summaries = new Map(
    seen.toSorted((a, b) => a.overBudget - b.overBudget).map((tool) => [siteToolKey(tool), tool]),
  );
  const sightings = pages.map(({ url, finalUrl = url, tools }) => ({ address: finalUrl, tools }));
  const tools = siteToolsOf([...sightings, { address: '', tools: seen }], called, inSuites).flatMap(
    ({ places, ...tool }) => {
      const summary = summaries.get(siteToolKey(tool));
      return summary ? { ...summary, ...tool, routes: places.flatMap(({ route }) => route || []) } : [];
    },
  );
  return { pages, tools, coverage: coverageOf(tools) };
}

function verdictOf(result: CheckResult, allowIncomplete: boolean): CheckVerdict {
  const { audit, suites, pages, failOn, required } = result;
  const hasFailed = suites.some(({ status }) => status === 'failed' || status === 'stopped');
  if (hasFailed || audit.verdict === 'fail' || audit.counts[failOn] > 0) return 'fail';
  // A required tool may be on the page that could not be seen.
  if (pages.some(({ status }) => status === 'not-inspected')) return 'not-inspected';
  const isExcused = allowIncomplete && audit.tools > 0;
  if (audit.verdict !== 'pass' && !isExcused) return 'not-inspected';
  return required.every(({ found }) => found) ? 'pass' : 'fail';
}

export function checkReportOf(
  url: string,
  outcome: CheckResult | { problem: string; pages?: PageReport[] },
  allowIncomplete = false,
): CheckReport {
  const verdict = 'problem' in outcome ? 'not-inspected' : verdictOf(outcome, allowIncomplete);
  return { format: 'webmcp-inspector/check', version: 1, url, verdict, ...outcome };
}
