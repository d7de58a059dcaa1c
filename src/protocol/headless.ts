import type { AuditReport, ReportedFinding } from '../core/audit/report.ts';
import type { ToolSummary } from '../core/check/inventory.ts';
import type { ExportedCall } from '../core/export/export-timeline.ts';
import type { Json } from '../core/json/json.ts';
import type { Allowance } from '../core/model/allow-list.ts';
import type { Budget } from '../core/model/budgets.ts';
import type { Effect, ToolDefinition } from '../core/model/tool.ts';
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
  /** A frame's name or origin. Needed where several frames have a tool of that name. */
  frame?: string;
  input: Json;
  secrets: Secrets;
  /** Sends input that breaks the schema. */
  force?: boolean;
  /** The `subject` of a declined call, to which a person has since agreed. */
  agreedTo?: string;
  /** The call is cancelled after this long. Without it, never. */
  limitMs?: number;
}

export interface CallReport extends ExportedCall {
  /** The file and line of the throw, through the source map. */
  source?: string;
  /** The JSON-LD of the page that a form led to. */
  jsonLd?: string[];
  findings: ReportedFinding[];
}

export interface ListedTool extends ToolDefinition {
  effect: Effect;
  /** Such as `untrusted content`. */
  traits: string[];
  origin: string;
  /** As `frame` takes it in a request. */
  frame: string;
  descriptionLength: number;
  overBudget: { budget: Budget; length: number; path: string }[];
  /** The file and line of its definition. */
  source?: string;
}

export interface Listing {
  /** How many tools match, of which `tools` may be a part. */
  total: number;
  tools: ListedTool[];
  /** Why a tool may be missing: the findings about that, and the frames that could not be read. */
  missing: Pick<AuditReport, 'findings' | 'notInspected'>;
}

export interface HeadlessListing {
  /** Words that a tool's name or description must have. A tool's exact name gives that tool alone. */
  filter?: string;
  skip?: number;
  limit?: number;
  secrets: Secrets;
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

/** Why nothing ran. */
export type Refusal =
  | { status: 'not-found'; nearest?: string }
  | { status: 'ambiguous'; frames: { frame: string; origin: string }[] }
  | { status: 'invalid'; issues: string }
  /** `allowance` is what `--allow` would have to say. */
  | { status: 'declined'; subject: string; origin: string; effect: Effect; allowance: string };

/** A call that was sent may still wait for a person to submit its form, or hang in a frozen page. */
export type CallAnswer = { status: 'sent'; call: CallReport } | Refusal;

/** A session with nobody watching. Each method is one request, and requests take turns. */
export interface HeadlessApi {
  /** Clears the timeline, so that the next page is not judged by what this one did. */
  forget(request: object): Promise<null>;
  /** To be called once the tab has been sent to a page. Waits up to `limitMs` for its first tool. */
  arrive(request: { limitMs?: number }): Promise<PageStatus>;
  /** Ends that wait, or cancels the call under way. It alone does not wait for its turn. */
  stopWaiting(request: object): Promise<null>;
  /** The tools that `audit` covers, with their sizes. */
  inventory(request: { secrets: Secrets }): Promise<ToolSummary[]>;
  /** The tools export. It does not read the list again, as `arrive` and `list` do. */
  exportTools(request: object): Promise<Json>;
  list(request: HeadlessListing): Promise<Listing>;
  /** Answers as soon as the call ends, without its effects. */
  call(request: HeadlessCall): Promise<CallAnswer>;
  /** The latest calls of any caller, or of this one alone, oldest first, once their effects are known. */
  recentCalls(request: { count: number; onlyOwn?: boolean; secrets: Secrets }): Promise<CallReport[]>;
  /** One report for each tool that matches. Only read-only and allowed tools are called. `audit` judges the calls. */
  probe(request: HeadlessProbe): Promise<ProbeReport[]>;
  runSuite(
    request: WithAllowances & { suite: Suite; mutedRules?: string[]; secrets: Secrets },
  ): Promise<SuiteReport>;
  /** Of the page as it is or, once a suite has run and unless `asItIs`, as it loaded with all that the suites met. */
  audit(request: { mutedRules: string[]; secrets: Secrets; asItIs?: boolean }): Promise<AuditReport>;
}

/** What the extension's headless page offers to a command. */
export interface HeadlessPage {
  /** Opens a tab to inspect, and watches it from before its first request. Gives its id. */
  openTab(): Promise<number>;
  /** The same for the blank tab that the browser started with. */
  adoptTab(): Promise<number>;
  /** Needs a user gesture. */
  showSidePanel(): Promise<void>;
  /** Both ways travel as JSON text, which keeps a key such as `__proto__` intact. */
  request(tabId: number, method: keyof HeadlessApi, argument: string): Promise<string>;
}

declare global {
  var webmcpHeadless: HeadlessPage;
}
