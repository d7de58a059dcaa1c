import * as v from 'valibot';
import { exportJson } from '../export/export-json.ts';
import type { Json, JsonPath } from '../json/json.ts';
import { formatCount } from '../text/format.ts';
import { claimStepId, STEP_ID } from './names.ts';
import {
  anyJson,
  checkDirectives,
  checkStepCount,
  definitionEntries,
  FileError,
  nonEmptyText,
  notAList,
  read,
} from './reading.ts';
import { type Step, SUITE_LIMITS, type Suite } from './suite.ts';
import { isOrigin } from './target.ts';

const FORMAT = 'webmcp-inspector/suites';
const VERSION = 1;

export interface SuiteFile {
  suites: Suite[];
  mutedRules: string[];
}

const TIME_RANGE = `A time is a whole number of milliseconds, from 1 to ${formatCount(SUITE_LIMITS.timeMs)}.`;
const time = v.pipe(
  v.number(),
  v.check((ms) => Number.isInteger(ms) && ms >= 1 && ms <= SUITE_LIMITS.timeMs, TIME_RANGE),
);
const origin = v.pipe(
  v.string(),
  v.check(isOrigin, 'An origin is a scheme and a host, with no path, as "https://pay.{hostname}".'),
);

export const stepSchema = v.strictObject({
  id: v.optional(v.pipe(v.string(), v.regex(STEP_ID, 'An id has only letters, digits, "_", "-" and ".".'))),
  tool: nonEmptyText,
  origin: v.optional(origin),
  frame: v.optional(v.pipe(v.string(), v.regex(/^-?\d+(\.-?\d+)*$/, 'A frame is written as "0" or "0.1".'))),
  input: v.optional(anyJson),
  expect: v.optional(v.picklist(['success', 'failure']), 'success'),
  result: v.optional(anyJson),
  waitMs: v.optional(time),
  deadlineMs: v.optional(time),
  skip: v.optional(v.boolean()),
  mockOutput: v.optional(anyJson),
});

export const suiteName = v.pipe(
  v.string(),
  v.trim(),
  v.nonEmpty('A suite needs a name.'),
  v.maxLength(SUITE_LIMITS.name, `A name has at most ${SUITE_LIMITS.name} characters.`),
);

const suiteSchema = v.strictObject({
  name: suiteName,
  prompt: v.optional(v.string()),
  history: v.optional(v.array(anyJson)),
  reload: v.optional(v.boolean()),
  keepGoing: v.optional(v.boolean()),
  steps: v.array(notAList(stepSchema)),
  snapshot: v.optional(
    v.array(notAList(v.strictObject({ ...definitionEntries, origin: v.optional(origin) }))),
  ),
});

const header = { format: v.literal(FORMAT), version: v.pipe(v.number(), v.integer(), v.minValue(1)) };
const fileSchema = v.strictObject({
  ...header,
  suites: v.array(notAList(suiteSchema)),
  mutedRules: v.optional(v.array(nonEmptyText), () => []),
});

function readSteps(steps: v.InferOutput<typeof stepSchema>[], path: JsonPath): Step[] {
  checkStepCount(steps.length, path);
  const ids = new Set<string>();
  for (const [index, { id, input, result }] of steps.entries()) {
    if (id && ids.has(id)) throw new FileError([...path, index, 'id'], 'An earlier step has this id.');
    if (id) ids.add(id);
    checkDirectives(input, 'input', [...path, index, 'input']);
    checkDirectives(result, 'result', [...path, index, 'result']);
  }
  return steps.map(({ id, input = {}, ...step }) => ({
    ...step,
    input,
    id: id ?? claimStepId(step.tool, ids),
  }));
}

export function readOwnFormat(value: Json): SuiteFile {
  const { version } = read(v.object(header), value);
  if (version > VERSION) {
    const message = `A newer WebMCP Inspector wrote this file (version ${version}; this one reads ${VERSION}). Update it.`;
    throw new FileError(['version'], message);
  }
  const { suites, mutedRules } = read(fileSchema, value);
  return {
    suites: suites.map((suite, index) => ({
      ...suite,
      steps: readSteps(suite.steps, ['suites', index, 'steps']),
    })),
    mutedRules,
  };
}

/** The format's keys alone, always in one order, so that exports compare well. */
function inOrder(value: object, { entries }: { entries: object }): object {
  return Object.fromEntries(Object.keys(entries).map((key) => [key, Reflect.get(value, key)]));
}

export function describeSuite(suite: Suite): object {
  return inOrder({ ...suite, steps: suite.steps.map((step) => inOrder(step, stepSchema)) }, suiteSchema);
}

/** Indented JSON in which an object of one member, as most directives are, takes one line. */
export function compactJson(value: unknown): string {
  return exportJson(value).replace(/\{\n *(".*)\n *\}/g, '{ $1 }');
}

export function writeSuiteFile({ suites, mutedRules }: SuiteFile): string {
  return `${compactJson({ format: FORMAT, version: VERSION, suites: suites.map(describeSuite), mutedRules })}\n`;
}
