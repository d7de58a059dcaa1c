import type { Json } from '../../core/json/json.ts';
import { uncheckable } from '../../core/schema/issue.ts';
import type { Job, Results, Validation, WorkerMessage } from './schema-worker.ts';

export type { Validation };

const TIME_LIMIT_SECONDS = 2;

let current: { worker: Worker; schema?: Json } | undefined;
let queue: Promise<unknown> = Promise.resolve();

/** A page's pattern can run for ever, and ending its worker is the only way to stop it. */
function runNow(task: Job['task'], schema: Json, value: Json): Promise<unknown> {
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
      else resolve(data.result);
    };
  });
}

/** One job at a time, so that a timeout blames the right schema. */
function run<Task extends Job['task']>(task: Task, schema: Json, value: Json): Promise<Results[Task]> {
  const result = queue.then(() => runNow(task, schema, value));
  queue = result.catch(() => undefined);
  return result as Promise<Results[Task]>;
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

/** A schema's errors, and the defaults and examples that it refuses. */
export function reviewInWorker(schema: Json): Promise<Results['review']> {
  return run('review', schema, null);
}
