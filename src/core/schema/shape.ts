import type { Json } from '../json/json.ts';
import { type Parts, textOf, valuesOf } from './parts.ts';
import { asList, hasType, isSameJson } from './values.ts';

export interface Option {
  value: Json;
  title?: string;
}

export type Kind = 'string' | 'number' | 'integer' | 'object' | 'array' | 'choice' | 'any';

/** One form that a value may take: a single type, with no union left open. */
export interface Shape {
  kind: Kind;
  root: Json;
  parts: Parts;
  /** The parts that set it apart from the other branches of its union. */
  own: Parts;
  /** For a choice. Booleans and null are choices too. */
  options: Option[];
  /** The object or array that holds it. */
  parent?: Shape;
}

const TYPES = ['string', 'number', 'integer', 'boolean', 'object', 'array', 'null'] as const;
type Type = (typeof TYPES)[number];

const TYPE_IMPLYING_KEYWORDS: [Type, string[]][] = [
  [
    'object',
    [
      'properties',
      'additionalProperties',
      'patternProperties',
      'required',
      'propertyNames',
      'dependentSchemas',
      'dependentRequired',
      'dependencies',
    ],
  ],
  ['array', ['items', 'prefixItems', 'minItems', 'maxItems', 'contains']],
  ['string', ['pattern', 'minLength', 'maxLength', 'format']],
  ['number', ['minimum', 'maximum', 'exclusiveMinimum', 'exclusiveMaximum', 'multipleOf']],
];

const NESTING_KEYWORDS = [
  ...['properties', 'additionalProperties', 'patternProperties', 'unevaluatedProperties'],
  ...['items', 'prefixItems', 'unevaluatedItems', 'if', 'dependentSchemas', 'dependencies'],
];

function commonTypes(a: Type[], b: Type[]): Type[] {
  const narrowed = a.map((type) => (type === 'number' && !b.includes(type) ? 'integer' : type));
  return narrowed.filter((type) => b.includes(type) || (type === 'integer' && b.includes('number')));
}

function declaredTypes(parts: Parts): Type[] | undefined {
  const lists = valuesOf(parts, 'type')
    .map((type) => [type].flat().filter((name): name is Type => TYPES.includes(name as Type)))
    .filter((types) => types.length > 0);
  return lists.length > 0 ? [...new Set(lists.reduce(commonTypes))] : undefined;
}

function impliedTypes(parts: Parts): Type[] | undefined {
  const found = TYPE_IMPLYING_KEYWORDS.find(([, keywords]) =>
    parts.some((part) => keywords.some((keyword) => keyword in part)),
  );
  return found && [found[0]];
}

function listedValues(parts: Parts): Json[] | undefined {
  const constants = valuesOf(parts, 'const').map((value) => [value]);
  const [first, ...others] = [...constants, ...valuesOf(parts, 'enum').filter(Array.isArray).map(asList)];
  return first?.filter((value) => others.every((list) => list.some((other) => isSameJson(value, other))));
}

/** One shape for each type that the parts allow; none if they contradict each other. */
export function shapesOf(base: Omit<Shape, 'kind' | 'options'>): Shape[] {
  const choice = (values: Json[]): Shape => {
    const title = values.length === 1 ? textOf(base.own, 'title') : undefined;
    return { ...base, kind: 'choice', options: values.map((value) => ({ value, title })) };
  };
  const types = declaredTypes(base.parts);
  const values = listedValues(base.parts)?.filter(
    (value) => types?.some((type) => hasType(value, type)) ?? true,
  );
  if (values) return values.length > 0 ? [choice(values)] : [];

  return (types ?? impliedTypes(base.parts) ?? (['any'] as const)).map((type) => {
    if (type === 'boolean') return choice([true, false]);
    return type === 'null' ? choice([null]) : { ...base, kind: type, options: [] };
  });
}

/** The tightest value that the parts give a bound such as `minLength` or `exclusiveMaximum`. */
export function boundOf({ parts }: Shape, keyword: string): number | undefined {
  const bounds = valuesOf(parts, keyword).filter((value) => typeof value === 'number');
  if (bounds.length === 0) return undefined;
  return /min/i.test(keyword) ? Math.max(...bounds) : Math.min(...bounds);
}

/** Whether a shape is the same as one of its ancestors. */
export function isRecursive(shape: Shape): boolean {
  const structure = shape.parts.filter((part) =>
    NESTING_KEYWORDS.some((keyword) => typeof part[keyword] === 'object'),
  );
  if (structure.length === 0) return false;
  for (let outer = shape.parent; outer; outer = outer.parent) {
    const { parts } = outer;
    if (structure.every((part) => parts.includes(part))) return true;
  }
  return false;
}
