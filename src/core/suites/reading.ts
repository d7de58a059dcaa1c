import * as v from 'valibot';
import type { Json, JsonPath } from '../json/json.ts';
import { describeValue } from '../schema/describe.ts';
import { formatCount } from '../text/format.ts';
import { findDirectiveError, type Part } from './directives.ts';
import { SUITE_LIMITS } from './limits.ts';

/** An error in a file, with the path of the value at fault. */
export class FileError extends Error {
  readonly path: JsonPath;

  constructor(path: JsonPath, message: string) {
    super(message);
    this.path = path;
  }
}

function explain(issue: v.BaseIssue<unknown>): string {
  if (issue.kind !== 'schema') return issue.message;
  if (issue.expected === 'never') return 'This key is not part of the format. Is it misspelt?';
  if (issue.input === undefined) return 'This is required, and missing.';
  return `Expected ${issue.expected?.toLowerCase()}, not ${describeValue(issue.input as Json)}.`;
}

export function read<Schema extends v.GenericSchema>(
  schema: Schema,
  value: Json,
  path: JsonPath = [],
): v.InferOutput<Schema> {
  const { success, output, issues } = v.safeParse(schema, value, { abortEarly: true });
  if (success) return output;
  const [issue] = issues;
  const inner = issue.path?.map(({ key }) => key as string | number) ?? [];
  throw new FileError([...path, ...inner], explain(issue));
}

export function checkDirectives(value: Json | undefined, part: Part, path: JsonPath): void {
  const error = findDirectiveError(value, part);
  if (error) throw new FileError([...path, ...error.path], error.message);
}

export function checkStepCount(count: number, path: JsonPath = []): void {
  if (count <= SUITE_LIMITS.steps) return;
  const message = `A suite holds at most ${formatCount(SUITE_LIMITS.steps)} steps, and this makes ${formatCount(count)}.`;
  throw new FileError(path, message);
}
