import type { SchemaReview } from '../../core/audit/rule.ts';
import type { Json } from '../../core/json/json.ts';
import { uncheckable } from '../../core/schema/issue.ts';
import type { Job, Results, Validation, WorkerMessage } from './schema-worker.ts';

export type { Validation };

const TIME_LIMIT_SECONDS = 2;
const REVIEWS_PER_JOB = 50;

let current: { worker: Worker; schema?: Json } | undefined;

/** A page's pattern can run for ever, and ending its worker is the only way to stop it. */
function runNow<Task extends Job['task']>(task: Task, schema: Json, value: Json): Promise<Results[Task]> {
  current ??= { worker: new Worker(new URL('./schema-worker.ts', import.meta.url), { type: 'module' }) };
  const { worker } = current;
  worker.postMessage({ task, value, schema: schema === current.schema ? undefined : schema } satisfies Job);
  current.schema = schema;

  return new Promise((resolve, reject) => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const abandon = (cause: string): void => {
      clearTimeout(timer);
      worker.terminate();
      current = undefined;
      reject(new Error(cause));
    };
    const suspect = task === 'match' ? 'A $pattern' : 'A pattern or reference in the schema';
    const tooSlow = `it took over ${TIME_LIMIT_SECONDS} seconds. ${suspect} may never finish.`;
    worker.onerror = (): void => abandon('the validator did not load.');
    worker.onmessage = ({ data }: MessageEvent<WorkerMessage>): void => {
      clearTimeout(timer);
      if ('started' in data) timer = setTimeout(abandon, TIME_LIMIT_SECONDS * 1000, tooSlow);
      else if ('error' in data) reject(new Error(data.error));
      else resolve(data.result as Results[Task]);
    };
  });
}

type Queue = <Result>(start: () => Promise<Result>) => Promise<Result>;

function createQueue(): Queue {
  let last: Promise<unknown> = Promise.resolve();
  return (start) => {
    const result = last.then(start);
    last = result.catch(() => undefined);
    return result;
  };
}

/** One job at a time, so that a timeout blames the right schema. */
const inTurn = createQueue();
/** Schemas that are reviewed again take turns among themselves too, so that a form's check waits for one at most. */
const retryInTurn = createQueue();

function run<Task extends Job['task']>(task: Task, schema: Json, value: Json): Promise<Results[Task]> {
  return inTurn(() => runNow(task, schema, value));
}

/** Never rejects: a value that could not be checked has that as its issue. */
export function validateValue(schema: Json, value: Json): Promise<Validation> {
  return run('validate', schema, value).catch((error: Error) => ({
    issues: [uncheckable(error.message)],
    schemaErrors: [],
  }));
}

export function makeSample(schema: Json): Promise<Json> {
  return run('sample', schema, null);
}

export function planInWorker(schema: Json): Promise<Results['probes']> {
  return run('probes', schema, null);
}

/** Matches a suite step's expected result, whose `$pattern` is as dangerous as a schema's. */
export function matchValue(expected: Json, actual: Json): Promise<Results['match']> {
  return run('match', expected, actual);
}

/** Schemas that wait for the worker together, since a message costs more than most reviews. */
let waiting: { schemas: Json[]; reviews: Promise<SchemaReview[]> } | undefined;

/** A schema's errors, and the defaults and examples that it refuses. */
export function reviewInWorker(schema: Json): Promise<SchemaReview> {
  if (!waiting || waiting.schemas.length === REVIEWS_PER_JOB) {
    const schemas: Json[] = [];
    const reviews = inTurn(() => {
      if (waiting?.schemas === schemas) waiting = undefined;
      return runNow('review', schemas, null);
    });
    waiting = { schemas, reviews };
  }
  const { schemas, reviews } = waiting;
  const index = schemas.push(schema) - 1;
  return reviews.then(
    (all) => all[index] as SchemaReview,
    async (error) => {
      if (schemas.length === 1) throw error;
      // Only a job of its own tells whether this schema was to blame.
      return (await retryInTurn(() => run('review', [schema], null)))[0] as SchemaReview;
    },
  );
}
