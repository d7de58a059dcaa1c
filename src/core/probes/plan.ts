import { besideReferences, sampleInput } from '../form/sample.ts';
import type { Json } from '../json/json.ts';
import { compile } from '../schema/compile.ts';
import { findSchemaErrors } from '../schema/schema-errors.ts';
import { checkAgainst, findIssues } from '../schema/validate.ts';
import { formatPath } from '../schema/values.ts';
import { CHANGE_KINDS, type Change } from './changes.ts';
import { type Field, fieldsOf, withValueAt } from './fields.ts';
import { MAX_PROBES, type Probe, type ProbePlan } from './probe.ts';

/** Samples with dates count from this day and not from today, so that each run sends the same. */
const SAMPLE_DAY = new Date('2030-01-15T12:00:00Z');
/** Parameters past this many are left as the sample has them. */
const MAX_FIELDS = 200;

interface Candidate {
  field: Field;
  change: Change;
  /** Its place in the table: by parameter, then by kind. */
  order: number;
  /** Its place among the changes of its kind. */
  turn: number;
}

function candidatesOf(fields: readonly Field[]): Candidate[] {
  const turns = CHANGE_KINDS.map(() => 0);
  const all: Candidate[] = [];
  for (const field of fields) {
    CHANGE_KINDS.forEach((changesOf, kind) => {
      for (const change of changesOf(field).filter(({ values }) => values.length > 0)) {
        const turn = turns[kind] ?? 0;
        turns[kind] = turn + 1;
        all.push({ field, change, order: all.length, turn });
      }
    });
  }
  return all.sort((a, b) => a.turn - b.turn);
}

/** Validators disagree on a value that only breaks a rule beside a `$ref`, so no label would be fair. */
function isDisputed({ shape }: Field, value: Json): boolean {
  return besideReferences(shape.parts).some(
    (rules) => checkAgainst(compile(shape.root), rules, value).length > 0,
  );
}

/** The label comes from validating the whole input, since another rule of the schema may bear on the change. */
function probeOf(schema: Json, sample: Json, { field, change }: Candidate): Probe | undefined {
  for (const value of change.values) {
    const input = withValueAt(sample, field.path, value);
    const issues = findIssues(schema, input);
    const isValid = issues.length === 0;
    if (issues.some(({ unchecked }) => unchecked) || isValid !== (change.isValid ?? isValid)) continue;
    if (isValid && value !== undefined && isDisputed(field, value)) continue;
    return { parameter: formatPath(field.path), label: change.label, input, isValid };
  }
  return undefined;
}

function validSample(schema: Json): Json {
  const [malformed] = findSchemaErrors(schema);
  if (malformed) throw new Error(`its input schema is malformed. ${malformed.message}`);
  const sample = sampleInput(schema, SAMPLE_DAY, 'full');
  const [issue] = findIssues(schema, sample);
  if (!issue) return sample;
  throw new Error(
    `no valid input was found for its schema. ${formatPath(issue.path) || 'Input'}: ${issue.message}`,
  );
}

/**
 * A valid sample, then inputs that differ from it in one parameter. The same schema always gives the same plan.
 * Throws, with a message for the user, if there is no valid sample. Runs the page's patterns, so it belongs in the worker.
 */
export function planProbes(schema: Json): ProbePlan {
  const sample = validSample(schema);
  const fields: Field[] = [];
  for (const field of fieldsOf(schema, sample)) if (fields.push(field) === MAX_FIELDS) break;

  const chosen = new Map<string, { probe: Probe; order: number }>();
  const first = { parameter: '', label: 'Valid sample', input: sample, isValid: true };
  chosen.set(JSON.stringify(sample), { probe: first, order: -1 });
  let isCapped = fields.length === MAX_FIELDS;
  for (const candidate of candidatesOf(fields)) {
    const probe = probeOf(schema, sample, candidate);
    const text = JSON.stringify(probe?.input);
    if (!probe || chosen.has(text)) continue;
    if (chosen.size === MAX_PROBES) {
      isCapped = true;
      break;
    }
    chosen.set(text, { probe, order: candidate.order });
  }
  return {
    probes: [...chosen.values()].sort((a, b) => a.order - b.order).map(({ probe }) => probe),
    isCapped,
  };
}
