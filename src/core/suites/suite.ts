import type { InferOutput } from 'valibot';
import type { Json } from '../json/json.ts';
import type { callStepSchema, gotoStepSchema, pageCheckSchema, suiteSchema } from './schema.ts';

export const DEFAULT_WAIT_MS = 5_000;
export const DEFAULT_DEADLINE_MS = 30_000;

/** A file may leave out `id` and `input`. Reading it fills them in. */
export interface CallStep extends InferOutput<typeof callStepSchema> {
  id: string;
  input: Json;
  goto?: undefined;
}

type GotoKeys = InferOutput<typeof gotoStepSchema>;

/** The keys of a call can be read on it, and are undefined. */
export interface GotoStep
  extends GotoKeys,
    Partial<Record<Exclude<keyof CallStep, keyof GotoKeys>, undefined>> {
  id: string;
}

export type Step = CallStep | GotoStep;
export type PageCheck = InferOutput<typeof pageCheckSchema>;

export function isCallStep(step: Step): step is CallStep {
  return step.goto === undefined;
}

export function reloadsFirst({ url, reload }: Suite): boolean {
  return reload ?? url !== undefined;
}

export interface Suite extends InferOutput<typeof suiteSchema> {
  steps: Step[];
}

export type SnapshotTool = NonNullable<Suite['snapshot']>[number];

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

/** Whether a suite has a step to run, or is meant as a snapshot alone. */
export function checksAnything({ steps, snapshot = [] }: Suite): boolean {
  return steps.length > 0 ? steps.some(({ skip }) => !skip) : snapshot.length > 0;
}
