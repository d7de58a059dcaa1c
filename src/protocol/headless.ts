import type { AuditReport } from '../core/audit/report.ts';
import type { Secrets } from '../core/suites/fill.ts';
import type { SuiteReport } from '../core/suites/report.ts';
import type { Suite } from '../core/suites/suite.ts';

/** A consequential tool that may run unasked. Without an origin, it is the top page's. */
export interface Allowance {
  tool: string;
  origin?: string;
}

/** What the `check` command asks of its page in the extension. */
export interface CheckRequest {
  suites: Suite[];
  mutedRules: string[];
  allowed: Allowance[];
  secrets: Secrets;
  waitMs: number;
}

export interface CheckResult {
  audit: AuditReport;
  /** Empty if the top page could not be inspected. */
  suites: SuiteReport[];
  /** How long the page was given to register its tools. */
  waitedMs: number;
}

export interface CheckAnswer extends CheckResult {
  /** The page stopped answering, so what was audited may be out of date. */
  isFrozen: boolean;
}

/** Both ways travel as JSON text, which keeps a key such as `__proto__` intact. */
export interface CheckPage {
  /** Opens the tab to inspect, and watches it from before its first request. */
  openTab(): Promise<void>;
  run(request: string): Promise<string>;
}

declare global {
  var webmcpCheck: CheckPage;
}
