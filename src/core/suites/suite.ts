import type { InferOutput } from 'valibot';
import type { Json } from '../json/json.ts';
import type { stepSchema, suiteSchema } from './schema.ts';

export const DEFAULT_WAIT_MS = 5_000;
export const DEFAULT_DEADLINE_MS = 30_000;

/** A file may leave out `id` and `input`. Reading it fills them in. */
export interface Step extends InferOutput<typeof stepSchema> {
  id: string;
  input: Json;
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
