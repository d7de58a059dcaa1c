// The keys of a suite and of a step. Their types, the file's checks and the order of an export all come from here.

import * as v from 'valibot';
import { isJsonObject, type Json } from '../json/json.ts';
import { formatCount } from '../text/format.ts';
import { isSiteAddress } from './address.ts';
import { SUITE_LIMITS } from './limits.ts';
import { STEP_ID } from './names.ts';
import { isOrigin } from './target.ts';

export const anyJson = v.custom<Json>(() => true);
export const nonEmptyText = v.pipe(v.string(), v.nonEmpty('This cannot be empty.'));

/** valibot takes an array for an object, and would then report its first missing key. */
export function notAList<Schema extends v.GenericSchema>(
  schema: Schema,
): v.GenericSchema<unknown, v.InferOutput<Schema>> {
  return v.pipe(v.unknown(), v.check<unknown, string>(isJsonObject, 'Expected an object.'), schema);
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

const TIME_RANGE = `A time is a whole number of milliseconds, from 1 to ${formatCount(SUITE_LIMITS.timeMs)}.`;
const time = v.pipe(
  v.number(),
  v.check((ms) => Number.isInteger(ms) && ms >= 1 && ms <= SUITE_LIMITS.timeMs, TIME_RANGE),
);
const origin = v.pipe(
  v.string(),
  v.check(isOrigin, 'An origin is a scheme and a host, with no path, as "https://pay.{hostname}".'),
);

const group = v.pipe(
  v.string(),
  v.regex(/^(un)?ordered-\d+$/, 'A group is written as "unordered-1" or "ordered-2".'),
);

const address = v.pipe(
  v.string(),
  v.check(
    isSiteAddress,
    'An address is on the suite\'s own site, and starts with one "/", as "/admin?tab=users".',
  ),
  v.maxLength(
    SUITE_LIMITS.address,
    `An address has at most ${formatCount(SUITE_LIMITS.address)} characters.`,
  ),
);

const pageText = v.pipe(v.string(), v.regex(/\S/, 'This cannot be empty.'));
export const pageTexts = v.optional(
  v.lazy((texts) =>
    Array.isArray(texts)
      ? v.pipe(
          v.array(pageText),
          v.nonEmpty('This cannot be empty.'),
          v.maxLength(SUITE_LIMITS.pageChecks, `There are at most ${SUITE_LIMITS.pageChecks} texts.`),
        )
      : pageText,
  ),
);

/** What the page must show after a step, and what it must not. */
export const pageCheckSchema = v.pipe(
  v.strictObject({ shows: pageTexts, hides: pageTexts }),
  v.check(({ shows, hides }) => (shows ?? hides) !== undefined, 'A page check needs "shows" or "hides".'),
);

export const callStepSchema = v.strictObject({
  /** Unique in its suite. Later steps name it to use its result. */
  id: v.optional(v.pipe(v.string(), v.regex(STEP_ID, 'An id has only letters, digits, "_", "-" and ".".'))),
  tool: nonEmptyText,
  /** Relative to the site that the suite runs on; missing for that site itself. */
  origin: v.optional(origin),
  /** The frame's path in the page, which tells apart tools of one name and origin. */
  frame: v.optional(v.pipe(v.string(), v.regex(/^-?\d+(\.-?\d+)*$/, 'A frame is written as "0" or "0.1".'))),
  input: v.optional(anyJson),
  expect: v.optional(v.picklist(['success', 'failure']), 'success'),
  /** What the result must match. */
  result: v.optional(anyJson),
  /** How the tool answered when the step was recorded. It decides what webmcp-evals can check. */
  resultFormat: v.optional(v.picklist(['json', 'text', 'envelope'])),
  page: v.optional(notAList(pageCheckSchema)),
  waitMs: v.optional(time),
  deadlineMs: v.optional(time),
  skip: v.optional(v.boolean()),
  /** For webmcp-evals: a model may leave this call out. */
  optional: v.optional(v.boolean()),
  /** For webmcp-evals: the groups that the call is in, from the outermost. */
  groups: v.optional(v.pipe(v.array(group), v.maxLength(SUITE_LIMITS.depth, 'There are too many groups.'))),
  /** Only kept for webmcp-evals. */
  mockOutput: v.optional(anyJson),
});

const { id, page, waitMs, deadlineMs, skip } = callStepSchema.entries;

export const gotoStepSchema = v.strictObject({
  id,
  goto: address,
  /** Whether the page's router makes the move, or a new document is loaded. Missing, the page's link decides. */
  clientSide: v.optional(v.boolean()),
  page,
  waitMs,
  deadlineMs,
  skip,
});

export const stepSchemaFor = (step: unknown): typeof gotoStepSchema | typeof callStepSchema =>
  (step as { goto?: unknown }).goto === undefined ? callStepSchema : gotoStepSchema;

export const suiteName = v.pipe(
  v.string(),
  v.trim(),
  v.nonEmpty('A suite needs a name.'),
  v.maxLength(SUITE_LIMITS.name, `A name has at most ${SUITE_LIMITS.name} characters.`),
);

export const suiteSchema = v.strictObject({
  name: suiteName,
  /** What a person would ask of a model to get these calls. */
  prompt: v.optional(v.string()),
  /** The messages before the prompt. Only kept for webmcp-evals. */
  history: v.optional(v.array(anyJson)),
  /** Where it starts, relative to the site. */
  url: v.optional(address),
  /** Load the page afresh before the first step. On by default for a suite with a `url`. */
  reload: v.optional(v.boolean()),
  /** Go on after a step has failed. */
  keepGoing: v.optional(v.boolean()),
  steps: v.array(notAList(v.lazy(stepSchemaFor))),
  snapshot: v.optional(
    v.array(notAList(v.strictObject({ ...definitionEntries, origin: v.optional(origin) }))),
  ),
});
