import * as v from 'valibot';
import { exportJson } from '../export/export-json.ts';
import type { Json, JsonPath } from '../json/json.ts';
import { SUITE_LIMITS } from './limits.ts';
import { claimStepId } from './names.ts';
import { checkDirectives, checkStepCount, FileError, read } from './reading.ts';
import { nonEmptyText, notAList, stepSchemaFor, suiteSchema } from './schema.ts';
import type { Step, Suite } from './suite.ts';

const FORMAT = 'webmcp-inspector/suites';
const VERSION = 2;

export interface SuiteFile {
  suites: Suite[];
  mutedRules: string[];
}

const header = { format: v.literal(FORMAT), version: v.pipe(v.number(), v.integer(), v.minValue(1)) };
const fileSchema = v.strictObject({
  ...header,
  suites: v.array(notAList(suiteSchema)),
  mutedRules: v.optional(v.array(nonEmptyText), () => []),
});

function readSteps(steps: v.InferOutput<typeof suiteSchema>['steps'], path: JsonPath): Step[] {
  checkStepCount(steps.length, path);
  const ids = new Set<string>();
  for (const [index, step] of steps.entries()) {
    const { id } = step;
    if (id && ids.has(id)) throw new FileError([...path, index, 'id'], 'An earlier step has this id.');
    if (id) ids.add(id);
    if ('goto' in step) continue;
    checkDirectives(step.input, 'input', [...path, index, 'input']);
    checkDirectives(step.result, 'result', [...path, index, 'result']);
  }
  return steps.map((step) =>
    'goto' in step
      ? { ...step, id: step.id ?? claimStepId('goto', ids) }
      : {
          ...step,
          input: step.input === undefined ? {} : step.input,
          id: step.id ?? claimStepId(step.tool, ids),
        },
  );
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
  return inOrder(
    { ...suite, steps: suite.steps.map((step) => inOrder(step, stepSchemaFor(step))) },
    suiteSchema,
  );
}

/** Indented JSON in which an object of one member, as most directives are, takes one line. */
export function compactJson(value: unknown): string {
  return exportJson(value).replace(/\{\n *(".*)\n *\}/g, '{ $1 }');
}

export function writeSuiteFile({ suites, mutedRules }: SuiteFile): string {
  const file = { format: FORMAT, version: VERSION, suites: suites.map(describeSuite), mutedRules };
  const indented = compactJson(file);
  // Indenting can make a file many times larger than what was stored, and too large to import.
  return `${indented.length <= SUITE_LIMITS.siteSize ? indented : JSON.stringify(file)}\n`;
}
