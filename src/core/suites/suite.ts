import type { Json } from '../json/json.ts';
import type { ToolDefinition } from '../model/tool.ts';

export const DEFAULT_WAIT_MS = 5_000;
export const DEFAULT_DEADLINE_MS = 30_000;

/** docs/suites.md lists these. */
export const SUITE_LIMITS = {
  fileSize: 20_000_000,
  steps: 2_000,
  name: 200,
  timeMs: 600_000,
} as const;

export interface Step {
  /** Unique in its suite. Later steps name it to use its result. */
  id: string;
  tool: string;
  /** Relative to the site that the suite runs on; missing for that site itself. */
  origin?: string;
  /** The frame's place in the page, which settles between tools of one name and origin. */
  frame?: string;
  input: Json;
  expect: 'success' | 'failure';
  /** What the result must match. */
  result?: Json;
  waitMs?: number;
  deadlineMs?: number;
  /** Not run. webmcp-evals calls such a step optional. */
  skip?: boolean;
  /** Only kept for webmcp-evals. */
  mockOutput?: Json;
}

export interface SnapshotTool extends ToolDefinition {
  /** As a step's. */
  origin?: string;
}

export interface Suite {
  name: string;
  /** What a person would ask of a model to get these calls. */
  prompt?: string;
  /** The messages before the prompt. Only kept for webmcp-evals. */
  history?: Json[];
  /** Load the page afresh before the first step. */
  reload?: boolean;
  /** Go on after a step has failed. */
  keepGoing?: boolean;
  steps: Step[];
  snapshot?: SnapshotTool[];
}

export interface StoredSuite extends Suite {
  id: string;
  /** Imported, and its steps have not been approved yet. */
  needsApproval?: boolean;
}

/** All that is kept about one site. */
export interface SiteData {
  suites: StoredSuite[];
  mutedRules: string[];
}
