import type { AuditReport } from '../core/audit/report.ts';
import type { ToolSummary } from '../core/check/inventory.ts';
import type { Json } from '../core/json/json.ts';
import type { Allowance } from '../core/model/allow-list.ts';
import type { ProbeReport } from '../core/probes/report.ts';
import type { ToolName } from '../core/site/site-tools.ts';
import type { Secrets } from '../core/suites/fill.ts';
import type { SuiteReport } from '../core/suites/report.ts';
import type { Suite } from '../core/suites/suite.ts';

export interface PageStatus {
  /** Where the tab turned out to be, in full. */
  address: string;
  toolCount: number;
  /** How long the page was given to register its tools. */
  waitedMs: number;
  /** The page stopped answering, so what is listed may be out of date. */
  isFrozen: boolean;
}

/** The tools that may run without being asked about, for this request alone. */
interface WithAllowances {
  allowed: Allowance[];
}

export interface HeadlessCall extends WithAllowances {
  tool: string;
  /** Needed where several frames have a tool of that name. */
  origin?: string;
  input: Json;
}

export interface HeadlessProbe extends WithAllowances {
  /** Without it, every tool of the page. */
  tool?: string;
  origin?: string;
  /** Left out, as those that an earlier page had. */
  except?: ToolName[];
  /** Masked in the answer. */
  secrets?: Secrets;
}

export type CallAnswer =
  /** `call` is an entry of the timeline export. */
  { status: 'ended'; call: Json } | { status: 'not-found' | 'ambiguous' | 'declined' };

/** A session with nobody watching. Each method is one request, and requests take turns. */
export interface HeadlessApi {
  /** Clears the timeline, so that the next page is not judged by what this one did. */
  forget(request: object): Promise<null>;
  /** To be called once the tab has been sent to a page. Waits up to `limitMs` for its first tool. */
  arrive(request: { limitMs?: number }): Promise<PageStatus>;
  /** Ends that wait, for a caller who knows that no tool is coming. It alone does not wait for its turn. */
  stopWaiting(request: object): Promise<null>;
  /** The tools that `audit` covers, with their sizes. */
  inventory(request: { secrets: Secrets }): Promise<ToolSummary[]>;
  /** The tools export. */
  list(request: object): Promise<Json>;
  call(request: HeadlessCall): Promise<CallAnswer>;
  /** One report for each tool that matches. Only read-only and allowed tools are called. `audit` judges the calls. */
  probe(request: HeadlessProbe): Promise<ProbeReport[]>;
  runSuite(
    request: WithAllowances & { suite: Suite; mutedRules?: string[]; secrets: Secrets },
  ): Promise<SuiteReport>;
  /** Of the page as it is or, once a suite has run, as it loaded and with all that the suites met. */
  audit(request: { mutedRules: string[]; secrets: Secrets }): Promise<AuditReport>;
}

/** What the extension's headless page offers to a command. */
export interface HeadlessPage {
  /** Opens a tab to inspect, and watches it from before its first request. Gives its id. */
  openTab(): Promise<number>;
  /** Both ways travel as JSON text, which keeps a key such as `__proto__` intact. */
  request(tabId: number, method: keyof HeadlessApi, argument: string): Promise<string>;
}

declare global {
  var webmcpHeadless: HeadlessPage;
}
