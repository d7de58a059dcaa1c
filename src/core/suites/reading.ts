import * as v from 'valibot';
import { isJsonObject, type Json, type JsonPath } from '../json/json.ts';
import { describeValue } from '../schema/describe.ts';
import { formatCount } from '../text/format.ts';
import { findFault, type Part } from './directives.ts';
import { SUITE_LIMITS } from './suite.ts';

/** Something wrong at one place in a file. */
export class FileError extends Error {
  readonly path: JsonPath;

  constructor(path: JsonPath, message: string) {
    super(message);
    this.path = path;
  }
}

export const anyJson = v.custom<Json>(() => true);
export const nonEmptyText = v.pipe(v.string(), v.nonEmpty('This cannot be empty.'));

/** valibot takes an array for an object, and would then report its first missing key. */
export function notAList<Schema extends v.GenericSchema>(
  schema: Schema,
): v.GenericSchema<unknown, v.InferOutput<Schema>> {
  return v.pipe(v.unknown(), v.check<unknown, string>(isJsonObject, 'Expected an object.'), schema);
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
  const fault = findFault(value, part);
  if (fault) throw new FileError([...path, ...fault.path], fault.message);
}

export function checkStepCount(count: number, path: JsonPath = []): void {
  if (count <= SUITE_LIMITS.steps) return;
  const message = `A suite holds at most ${formatCount(SUITE_LIMITS.steps)} steps, and this makes ${formatCount(count)}.`;
  throw new FileError(path, message);
}

export const definitionEntries = {
  name: nonEmptyText,
  title: v.optional(v.string()),
  description: v.optional(v.string(), ''),
  inputSchema: v.optional(anyJson),
  outputSchema: v.optional(anyJson),
  annotations: v.optional(
    v.object({
      readOnlyHint: v.optional(v.boolean()),
      consequentialHint: v.optional(v.boolean()),
      untrustedContentHint: v.optional(v.boolean()),
      debugging: v.optional(v.boolean()),
    }),
  ),
};
