import type { Json, JsonObject } from '../json/json.ts';
import { type Model, modelOf } from './model.ts';
import { valuesOf } from './parts.ts';
import { extraSchemas, isClosed, propertiesOf } from './properties.ts';
import { boundOf, type Shape } from './shape.ts';
import { asList } from './values.ts';

const modelsByShape = new WeakMap<Shape, Map<number | 'extra', Model>>();

function childModel(shape: Shape, position: number | 'extra', schemas: Json[]): Model {
  const models = modelsByShape.get(shape) ?? new Map<number | 'extra', Model>();
  const model = models.get(position) ?? modelOf(shape.root, schemas, shape);
  modelsByShape.set(shape, models.set(position, model));
  return model;
}

/** 2020-12 spells a tuple `prefixItems` and `items`; draft-07 spells it `items` and `additionalItems`. */
const positionsOf = (part: JsonObject): Json[] => asList(part.prefixItems ?? part.items);
const restOf = (part: JsonObject): Json | undefined =>
  Array.isArray(part.items) ? part.additionalItems : part.items;

/** How many positions have a schema of their own. One that allows nothing ends the tuple. */
export function tupleLength({ parts }: Shape): number {
  const lists = parts.map(positionsOf);
  const ends = lists.map((positions) => positions.indexOf(false)).filter((index) => index >= 0);
  return Math.min(Math.max(0, ...lists.map(({ length }) => length)), ...ends);
}

export function itemModel(shape: Shape, index: number): Model {
  const declared = shape.parts
    .map((part) => positionsOf(part)[index] ?? restOf(part))
    .filter((schema) => schema !== undefined);
  const schemas = declared.length > 0 ? declared : valuesOf(shape.parts, 'unevaluatedItems');
  return childModel(shape, Math.min(index, tupleLength(shape)), schemas);
}

/** How many items to offer. A tuple that says nothing of further items is taken to end there. */
export function itemLimit(shape: Shape): number {
  const length = tupleLength(shape);
  const { schemas } = itemModel(shape, length);
  const isOver = schemas.includes(false) || (length > 0 && schemas.length === 0);
  const least = boundOf(shape, 'minItems') ?? 0;
  return Math.min(boundOf(shape, 'maxItems') ?? Infinity, isOver ? Math.max(length, least) : Infinity);
}

/** The model of a map's values. */
export function extraModel(shape: Shape): Model {
  return childModel(shape, 'extra', extraSchemas(shape));
}

/** Whether the schema says nothing about what is inside, so that only JSON can express the value. */
export function isFreeForm(shape: Shape): boolean {
  if (shape.kind === 'array') return tupleLength(shape) === 0 && isAnything(itemModel(shape, 0));
  if (shape.kind !== 'object') return shape.kind === 'any';
  return propertiesOf(shape, undefined).length === 0 && !isClosed(shape) && isAnything(extraModel(shape));
}

function isAnything({ variants }: Model): boolean {
  return variants.length === 1 && variants[0].kind === 'any';
}
