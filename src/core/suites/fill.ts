import { readNumber } from '../form/exact-number.ts';
import type { Json, JsonObject, JsonPath } from '../json/json.ts';
import { formatPath, valueAt } from '../schema/values.ts';
import { isOnlyConstraint, mapDirectives, readReference } from './directives.ts';
import { escapeData, unescapeData } from './operators.ts';

const SECRET_VARIABLE_PREFIX = 'WEBMCP_SECRET_';

/** By the name in the placeholder. */
export type Secrets = Readonly<Record<string, string | undefined>>;

export interface Sources {
  secrets: Secrets;
  /** Of the steps that have run, by id. */
  results: ReadonlyMap<string, Json>;
}

export class MissingValue extends Error {}

export function secretsFromEnvironment(environment: Secrets): Secrets {
  return Object.fromEntries(
    Object.entries(environment)
      .filter(([variable]) => variable.startsWith(SECRET_VARIABLE_PREFIX))
      .map(([variable, value]) => [variable.slice(SECRET_VARIABLE_PREFIX.length), value]),
  );
}

export function describeMissingValue(path: JsonPath): string {
  return `${formatPath(path) || 'The input'} is only a constraint, and needs a value. Replace it, or add "$value" to it.`;
}

function secretFor({ $secret, $type }: JsonObject, secrets: Secrets): Json {
  const text = secrets[String($secret)];
  if (!text) {
    throw new MissingValue(
      `The secret ${$secret} has no value. Enter it when asked, or outside the panel set ${SECRET_VARIABLE_PREFIX}${$secret}.`,
    );
  }
  if ($type !== 'number') return text;
  const number = readNumber(text);
  if (!number.ok) throw new MissingValue(`The secret ${$secret} must be a number that can be sent exactly.`);
  return number.value;
}

function earlierValue(reference: string, results: Sources['results']): Json {
  const { stepId, path } = readReference(reference);
  if (!results.has(stepId)) throw new MissingValue(`No earlier step with the id "${stepId}" gave a result.`);
  const value = valueAt(results.get(stepId), path);
  if (value === undefined) throw new MissingValue(`The earlier result has nothing at "${reference}".`);
  return value;
}

function fillDirective(directive: JsonObject, { secrets, results }: Sources): Json {
  if (typeof directive.$from === 'string') return escapeData(earlierValue(directive.$from, results));
  if (directive.$secret !== undefined) return secretFor(directive, secrets);
  return directive.$value === undefined ? directive : escapeData(directive.$value);
}

/** What a step sends. Throws `MissingValue` rather than guess. */
export function fillInput(input: Json, sources: Sources): Json {
  const filled = mapDirectives(input, (directive, path) => {
    if (isOnlyConstraint(directive)) throw new MissingValue(describeMissingValue(path));
    return fillDirective(directive, sources);
  });
  return unescapeData(filled);
}

/** An expected result in which only operators are left. */
export function fillExpected(expected: Json, sources: Sources): Json {
  return mapDirectives(expected, (directive) => fillDirective(directive, sources));
}
