import { reviewSchema } from '../../core/audit/review-schema.ts';
import type { SchemaReview } from '../../core/audit/rule.ts';
import type { Json } from '../../core/json/json.ts';
import type { ProbePlan } from '../../core/probes/probe.ts';
import type { InputIssue } from '../../core/schema/issue.ts';
import { findSchemaErrors, type SchemaError } from '../../core/schema/schema-errors.ts';
import { findIssues } from '../../core/schema/validate.ts';
import { findMismatches, type Mismatch } from '../../core/suites/match.ts';
import { describeError } from '../../core/text/format.ts';

export interface Validation {
  issues: InputIssue[];
  schemaErrors: SchemaError[];
}

export interface Results {
  validate: Validation;
  sample: Json;
  probes: ProbePlan;
  match: Mismatch[];
  /** Its job has a list of schemas in place of one. */
  review: SchemaReview[];
}

export interface Job {
  task: keyof Results;
  /** Left out while it is the schema of the job before, so that typing does not copy it each time. */
  schema?: Json;
  value: Json;
}

/** `started` comes once the code has loaded, so that a slow load does not count against the schema. */
export type WorkerMessage = { started: true } | { result: Results[keyof Results] } | { error: string };

let schema: Json = true;
let schemaErrors: SchemaError[] | undefined;

const report = (message: WorkerMessage): void => postMessage(message);

async function run(job: Job): Promise<Results[keyof Results]> {
  if (job.schema !== undefined) [schema, schemaErrors] = [job.schema, undefined];
  const sampler = job.task === 'sample' ? await import('../../core/form/sample.ts') : undefined;
  const planner = job.task === 'probes' ? await import('../../core/probes/plan.ts') : undefined;
  report({ started: true });
  if (planner) return planner.planProbes(schema);
  if (sampler) return sampler.sampleInput(schema, new Date(), 'smallest');
  if (job.task === 'match') return findMismatches(schema, job.value);
  if (job.task === 'review') return (schema as Json[]).map(reviewSchema);
  schemaErrors ??= findSchemaErrors(schema);
  return { issues: findIssues(schema, job.value), schemaErrors };
}

addEventListener('message', ({ data }: MessageEvent<Job>) => {
  run(data).then(
    (result) => report({ result }),
    (error) => report({ error: describeError(error) }),
  );
});
