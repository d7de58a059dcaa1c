import * as v from 'valibot';
import { readNumber } from '../form/exact-number.ts';
import { readJsonText } from '../form/json-text.ts';
import type { Json } from '../json/json.ts';
import { directivesIn, isOnlyConstraint, type Part, readReference } from './directives.ts';
import { describeMissingValue } from './fill.ts';
import { compactJson } from './own-format.ts';
import { checksOf, collapseSpace, oneOrMany, pageCheckOf } from './page-check.ts';
import { checkDirectives, read } from './reading.ts';
import { callStepSchema, gotoStepSchema, pageTexts, suiteName, suiteSchema } from './schema.ts';
import type { Step } from './suite.ts';

/** How one property of a step or suite is typed as text. `read` throws a message for the user. */
export interface FieldCodec {
  write(value: Json | undefined): string;
  read(text: string): Json | undefined;
}

const plain = (
  schema: v.GenericSchema<unknown, Json | undefined>,
  fromText = (text: string): Json => text,
): FieldCodec => ({
  write: (value) => String(value ?? ''),
  read: (text) =>
    text.trim() === '' && v.is(schema, undefined) ? undefined : read(schema, fromText(text.trim())),
});

function numberFrom(text: string): number {
  const number = readNumber(text);
  if (!number.ok) throw new Error(number.reason);
  return number.value;
}

const json = (part: Part, blank: Json | undefined): FieldCodec => ({
  write: (value) => (value === undefined ? '' : compactJson(value)),
  read(text) {
    if (text.trim() === '') return blank;
    const reading = readJsonText(text);
    if (!reading.ok) throw new Error(reading.reason);
    checkDirectives(reading.value, part, []);
    return reading.value;
  },
});

const { tool, origin, frame, waitMs, deadlineMs } = callStepSchema.entries;

/** One text on each line. */
const lines: FieldCodec = {
  write: (value) =>
    [value ?? []]
      .flat()
      .map((text) => collapseSpace(String(text)))
      .join('\n'),
  read(text) {
    const texts = oneOrMany(text.split('\n').map(collapseSpace).filter(Boolean));
    return texts && read(pageTexts, texts);
  },
};

export const FIELD_CODECS = {
  name: plain(suiteName),
  prompt: plain(v.optional(v.string())),
  url: plain(suiteSchema.entries.url),
  goto: plain(gotoStepSchema.entries.goto),
  shows: lines,
  hides: lines,
  tool: plain(tool),
  origin: plain(origin),
  frame: plain(frame),
  waitMs: plain(waitMs, numberFrom),
  deadlineMs: plain(deadlineMs, numberFrom),
  input: json('input', {}),
  result: json('result', undefined),
};

export type FieldName = keyof typeof FIELD_CODECS;

const isPageField = (name: FieldName): boolean => name === 'shows' || name === 'hides';

/** What a field of a step or suite holds. */
export function fieldOf(owner: object, name: FieldName): Json | undefined {
  return Reflect.get(isPageField(name) ? ((owner as Step).page ?? {}) : owner, name);
}

export function withField<Owner extends object>(
  owner: Owner,
  name: FieldName,
  value: Json | undefined,
): Owner {
  if (!isPageField(name)) return { ...owner, [name]: value };
  return { ...owner, page: pageCheckOf(checksOf({ ...(owner as Step).page, [name]: value })) };
}

/** For each step, what would keep it from running. */
export function findMissingValues(steps: readonly Step[]): string[][] {
  const earlier = new Set<string>();
  return steps.map(({ id, input = null, result = null, skip }) => {
    if (skip) return [];
    const unfilled = directivesIn(input).filter(({ directive }) => isOnlyConstraint(directive));
    const sources = directivesIn([input, result]).flatMap(({ directive: { $from } }) =>
      typeof $from === 'string' ? readReference($from).stepId : [],
    );
    const absent = [...new Set(sources)].filter((source) => !earlier.has(source));
    earlier.add(id);
    return [
      ...unfilled.map(({ path }) => describeMissingValue(path)),
      ...absent.map((source) => `It takes a value from "${source}", and no such step runs before it.`),
    ];
  });
}
