import { isJsonObject, type Json, type JsonObject, type JsonPath } from '../json/json.ts';
import { mapChildren } from '../json/map-json.ts';
import { describeValue } from '../schema/describe.ts';
import { stepsOfPointer } from '../schema/values.ts';
import { isDirective, OPERATORS } from './operators.ts';
import { checksOf } from './page-check.ts';
import type { Suite } from './suite.ts';
import { secretNamesInText } from './text-secrets.ts';

export type Part = 'input' | 'result';

export interface DirectiveError {
  path: JsonPath;
  message: string;
}

const SECRET_NAME = /^[A-Z][A-Z\d_]*$/;

/** Rebuilds a step's input or expected result with each directive replaced. */
export function mapDirectives(
  value: Json,
  replace: (directive: JsonObject, path: JsonPath) => Json,
  path: JsonPath = [],
): Json {
  const mapChild = (child: Json, step: string | number): Json =>
    mapDirectives(child, replace, [...path, step]);
  if (!isJsonObject(value) || !isDirective(value)) return mapChildren(value, mapChild);
  return replace(
    value.$each === undefined ? value : { ...value, $each: mapChild(value.$each, '$each') },
    path,
  );
}

export function directivesIn(value: Json | undefined): { directive: JsonObject; path: JsonPath }[] {
  const found: { directive: JsonObject; path: JsonPath }[] = [];
  mapDirectives(value ?? null, (directive, path) => {
    found.push({ directive, path });
    return directive;
  });
  return found;
}

/** A directive that limits a value without giving one. */
export function isOnlyConstraint(directive: JsonObject): boolean {
  return !('$from' in directive || '$secret' in directive || '$value' in directive);
}

/** `search/items/0/id` is a step's id, then a JSON pointer into its result. */
export function readReference(reference: string): { stepId: string; path: string[] } {
  const [stepId = ''] = reference.split('/', 1);
  return { stepId, path: stepsOfPointer(reference) };
}

/** The names of the secrets that a run of these suites needs. */
export function secretNamesOf(suites: readonly Pick<Suite, 'url' | 'steps'>[]): string[] {
  const steps = suites.flatMap((suite) => suite.steps).filter(({ skip }) => !skip);
  const directives = steps.flatMap(({ input = null, result = null }) => directivesIn([input, result]));
  const texts = [
    ...suites.map(({ url = '' }) => url),
    ...steps.flatMap(({ goto = '', page }) => [goto, ...checksOf(page).map(({ text }) => text)]),
  ];
  return [
    ...new Set([
      ...directives.flatMap(({ directive: { $secret } }) => ($secret ? [String($secret)] : [])),
      ...texts.flatMap(secretNamesInText),
    ]),
  ];
}

function errorIn(directive: JsonObject, part: Part): string | undefined {
  const { $from, $after, $secret, $type } = directive;
  const keys = Object.keys(directive);
  if ($from !== undefined) {
    if (typeof $from !== 'string' || $from === '')
      return '$from names a step and a path, as "search/items/0/id".';
    const extras = Number(typeof $after === 'string') + Number($type === 'string' || $type === 'number');
    return keys.length === 1 + extras
      ? undefined
      : '$from stands alone, or with "$after": text and "$type": "string" or "number".';
  }
  if ($secret !== undefined) {
    if (keys.length > ($type === 'number' ? 2 : 1)) return '$secret stands alone, or with "$type": "number".';
    const isValid = typeof $secret === 'string' && SECRET_NAME.test($secret);
    return isValid ? undefined : 'The name of a $secret is in capitals, digits and "_", as "API_KEY".';
  }
  for (const [key, operand] of Object.entries(directive)) {
    if (key === '$value' && part === 'input') continue;
    const operator = OPERATORS.get(key);
    if (!operator) {
      return `${describeValue(key)} is not an operator. There are ${[...OPERATORS.keys()].join(', ')}. For data with such keys, double each leading $.`;
    }
    const wanted = operator.checkOperand(operand);
    if (wanted) return `${key} needs ${wanted}, not ${describeValue(operand)}.`;
  }
  return undefined;
}

/** The first directive that is malformed. */
export function findDirectiveError(value: Json | undefined, part: Part): DirectiveError | undefined {
  for (const { directive, path } of directivesIn(value)) {
    const message = errorIn(directive, part);
    if (message) return { path, message };
  }
  return undefined;
}
