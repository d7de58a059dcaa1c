import { reviewSchema } from '../core/audit/misfits.ts';
import type { SchemaReview } from '../core/audit/rule.ts';
import { describeError } from '../core/format.ts';
import type { Json } from '../core/json.ts';
import { findSchemaFaults, type SchemaFault } from '../core/schema/faults.ts';
import type { InputIssue } from '../core/schema/issue.ts';
import { findIssues } from '../core/schema/validate.ts';
import { findMismatches, type Mismatch } from '../core/suites/match.ts';

export interface Validation {
  issues: InputIssue[];
  faults: SchemaFault[];
}

export interface Results {
  validate: Validation;
  sample: Json;
  match: Mismatch[];
  review: SchemaReview;
}

export interface Job {
  task: keyof Results;
  /** Left out while it is the schema of the job before, so that typing does not copy it each time. */
  schema?: Json;
  value: Json;
}

/** `started` comes once the code has loaded, so that a slow load does not count against the schema. */
export type Report = { started: true } | { result: Results[keyof Results] } | { error: string };

let schema: Json = true;
let faults: SchemaFault[] | undefined;

const report = (message: Report): void => postMessage(message);

async function run(job: Job): Promise<Results[keyof Results]> {
  if (job.schema !== undefined) [schema, faults] = [job.schema, undefined];
  const sampler = job.task === 'sample' ? await import('../core/form/sample.ts') : undefined;
  report({ started: true });
  if (sampler) return sampler.sampleInput(schema, new Date());
  if (job.task === 'match') return findMismatches(schema, job.value);
  if (job.task === 'review') return reviewSchema(schema);
  faults ??= findSchemaFaults(schema);
  return { issues: findIssues(schema, job.value), faults };
}

addEventListener('message', ({ data }: MessageEvent<Job>) => {
  run(data).then(
    (result) => report({ result }),
    (error) => report({ error: describeError(error) }),
  );
});
