import { readNumber } from '../form/exact-number.ts';
import { isJsonObject, type Json, type JsonObject, type JsonPath } from '../json/json.ts';
import { mapChildren } from '../json/map-json.ts';
import { formatPath, isSameJson, valueAt } from '../schema/values.ts';
import { isOnlyConstraint, mapDirectives, readReference } from './directives.ts';
import { escapeData, unescapeData } from './operators.ts';
import type { StepResult } from './result.ts';
import { tokenAfter } from './sentence-ids.ts';
import { fillPlaceholders } from './text-secrets.ts';

const SECRET_VARIABLE_PREFIX = 'WEBMCP_SECRET_';

/** By the name in the placeholder. */
export type Secrets = Readonly<Record<string, string | undefined>>;

export interface Sources {
  secrets: Secrets;
  /** Of the steps that have run, by id. */
  results: ReadonlyMap<string, StepResult>;
}

export class MissingValue extends Error {}

export function secretsFromEnvironment(environment: Secrets): Secrets {
  return Object.fromEntries(
    Object.entries(environment)
      .filter(([variable]) => variable.startsWith(SECRET_VARIABLE_PREFIX))
      .map(([variable, value]) => [variable.slice(SECRET_VARIABLE_PREFIX.length), value]),
  );
}

export const secretValuesOf = (secrets: Secrets): string[] =>
  Object.values(secrets).filter((secret) => secret !== undefined);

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

/** An address or a page check, with its secrets in place. */
export function fillText(text: string, secrets: Secrets): string {
  return fillPlaceholders(text, ($secret) => String(secretFor({ $secret }, secrets)));
}

/** For a single call, in whose input nothing but `$secret` has a meaning. Throws `MissingValue`. */
export function fillSecrets(input: Json, secrets: Secrets): Json {
  if (isJsonObject(input) && typeof input.$secret === 'string') return secretFor(input, secrets);
  return mapChildren(input, (child) => fillSecrets(child, secrets));
}

function convert(value: Json, type: Json | undefined, reference: string): Json {
  if (type === undefined || typeof value === type) return value;
  if (typeof value === 'number') return String(value);
  const number = typeof value === 'string' ? readNumber(value) : undefined;
  if (number?.ok) return number.value;
  throw new MissingValue(`The value at "${reference}" cannot be sent exactly as a ${type}.`);
}

function earlierValue({ $from, $after, $type }: JsonObject, results: Sources['results']): Json {
  const reference = String($from);
  const { stepId, path } = readReference(reference);
  const result = results.get(stepId);
  if (!result) throw new MissingValue(`No earlier step with the id "${stepId}" gave a result.`);
  const value = valueAt(result.value, path);
  if (value === undefined) throw new MissingValue(`The earlier result has nothing at "${reference}".`);
  if (typeof $after === 'string') {
    const text = typeof value === 'string' ? value : path.length === 0 ? result.text : '';
    const token = tokenAfter(text, $after);
    if (token === undefined)
      throw new MissingValue(`The text at "${reference}" has nothing after "${$after}".`);
    return convert(token, $type, reference);
  }
  const exact = valueAt(result.exactValue, path) ?? value;
  if ($type !== undefined || isSameJson(exact, value)) return convert(exact, $type, reference);
  throw new MissingValue(
    `The value at "${reference}" has an integer that would be rounded. Add "$type": "string" to send its digits as text.`,
  );
}

function fillDirective(directive: JsonObject, { secrets, results }: Sources): Json {
  if (typeof directive.$from === 'string') return escapeData(earlierValue(directive, results));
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
