import type { FailLevel } from '../../core/check/report.ts';
import type { Allowance } from '../../core/model/allow-list.ts';
import type { Secrets } from '../../core/suites/fill.ts';
import type { SuiteFile } from '../../core/suites/own-format.ts';
import type { PageOptions } from '../page-options.ts';
import type { Progress } from './progress.ts';

export const FORMATS = ['text', 'json', 'junit', 'html'] as const;
export type ReportFormat = (typeof FORMATS)[number];

export const FAIL_LEVELS: FailLevel[] = ['error', 'warning'];

export const MAX_PAGES = 1000;
export const MAX_PARALLEL = 16;

export interface CheckOptions extends PageOptions {
  suite?: string[];
  allow?: Allowance[];
  mute?: string[];
  require?: string[];
  failOn: FailLevel;
  crawl?: boolean;
  maxPages: number;
  parallel: number;
  probe?: boolean;
  format: ReportFormat;
  output?: string;
  allowIncomplete?: boolean;
}

/** The options, with the files that they name read. */
export interface CheckPlan extends SuiteFile {
  addresses: [string, ...string[]];
  secrets: Secrets;
  options: CheckOptions;
  progress: Progress;
}
