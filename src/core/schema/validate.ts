import type { JsonError, JsonSchema, SchemaNode } from 'json-schema-library';
import { type Json, type JsonObject, toPointer } from '../json/json.ts';
import { describeError } from '../text/format.ts';
import { compile } from './compile.ts';
import { describeKeySets } from './describe.ts';
import { type InputIssue, uncheckable } from './issue.ts';
import { pathsOfPointer } from './pointers.ts';
import { asList, valueAt } from './values.ts';
import { eitherOf, notAmong, wordError, wrongType } from './wording.ts';

interface KeywordError extends InputIssue {
  code: string;
  schema: JsonObject;
}

const MAX_ISSUES = 200;
const UNION_KEYWORDS: Record<string, string> = { 'any-of-error': 'anyOf', 'one-of-error': 'oneOf' };

export function checkAgainst(root: SchemaNode, subschema: Json, value: Json): JsonError[] {
  return root.compileSchema(subschema as JsonSchema, '#/$subschema').validate(value).errors;
}

function keywordErrorsOf(root: SchemaNode, errors: JsonError[], input: Json): KeywordError[] {
  return errors.slice(0, MAX_ISSUES).flatMap((error) => {
    const { data } = error;
    const code = String(error.code);
    const schema = data.schema as JsonObject;
    const paths = pathsOfPointer(input, data.pointer);
    const path = paths.find((one) => valueAt(input, one) === data.value) ?? paths[0];
    const value = valueAt(input, path) ?? null;
    const union = UNION_KEYWORDS[code];
    if (union) {
      const branches = asList(schema[union]).map((one) =>
        keywordErrorsOf(root, checkAgainst(root, one, value), value),
      );
      return explainUnion(branches, value).map((found) => ({ ...found, path: [...path, ...found.path] }));
    }
    const missing = code === 'required-property-error' ? data.key : data.missingProperty;
    const issuePath = typeof missing === 'string' ? [...path, missing] : path;
    return { path: issuePath, message: wordError(error, value), code, schema };
  });
}

const isWrongType = ({ code, path }: KeywordError): boolean => code === 'type-error' && path.length === 0;
const isUnlisted = ({ code }: KeywordError): boolean => code === 'const-error' || code === 'enum-error';
const isMissing = ({ code, path }: KeywordError): boolean =>
  code === 'required-property-error' && path.length === 1;
const optionsOf = ({ schema }: KeywordError): Json[] =>
  schema.const === undefined ? asList(schema.enum) : [schema.const];

/** How far a value is from a branch. A wrong tag or an unknown key counts more than an invalid value. */
function distance(finding: KeywordError): number {
  if (finding.path.length <= 1 && isUnlisted(finding) && optionsOf(finding).length === 1) return 10_000;
  if (finding.code === 'no-additional-properties-error') return 100;
  return isMissing(finding) ? 2 : 1;
}

/** Reports the branch that the value was most likely meant for, not the errors of every branch. */
function explainUnion(branches: KeywordError[][], value: Json): KeywordError[] {
  const summary = (code: string, message: string, schema: JsonObject = {}): KeywordError[] => [
    { path: [], code, message, schema },
  ];
  const ofThisType = branches.filter((found) => !found.some(isWrongType));
  if (ofThisType.length === 0) {
    const types = branches.flat().flatMap((found) => (isWrongType(found) ? (found.schema.type ?? []) : []));
    return summary('type-error', wrongType(types, value), { type: types });
  }
  const unlisted = ofThisType.map((found) => found.find((one) => isUnlisted(one) && one.path.length === 0));
  if (unlisted.every((found) => found !== undefined)) {
    const options = unlisted.flatMap(optionsOf);
    return summary('enum-error', notAmong(options), { enum: options });
  }
  // A plain value gives no sign of which branch was meant.
  if (typeof value !== 'object' && ofThisType.length > 1 && ofThisType.every((found) => found.length > 0))
    return summary('union-error', eitherOf(ofThisType.map((found) => found.map(({ message }) => message))));
  const total = (found: KeywordError[]): number => found.reduce((sum, one) => sum + distance(one), 0);
  const [closest = []] = ofThisType.toSorted((a, b) => total(a) - total(b));
  const incomplete = ofThisType.filter((found) => found.every(isMissing));
  if (incomplete.length > 1 && incomplete.includes(closest)) {
    const keySets = incomplete.map((found) => found.map(({ path }) => String(path[0])));
    return summary('union-error', `Needs ${describeKeySets(keySets)}.`);
  }
  return closest.length > 0 ? closest : summary('union-error', 'Fits none of the variants.');
}

/** Runs the page's patterns, so a panel calls it only through its worker. */
export function findIssues(schema: Json, value: Json): InputIssue[] {
  try {
    const root = compile(schema);
    const findings = keywordErrorsOf(root, root.validate(value).errors, value);
    const distinct = new Map(
      findings.map(({ path, message }) => [toPointer(path) + message, { path, message }]),
    );
    return [...distinct.values()];
  } catch (error) {
    return [
      uncheckable(
        error instanceof RangeError ? 'the schema refers to itself without end.' : describeError(error),
      ),
    ];
  }
}
