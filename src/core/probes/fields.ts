import { isJsonObject, type Json, type JsonPath } from '../json/json.ts';
import { itemModel } from '../schema/children.ts';
import { compile } from '../schema/compile.ts';
import { allShapes, inputModel, type Model } from '../schema/model.ts';
import { propertiesOf } from '../schema/properties.ts';
import type { Shape } from '../schema/shape.ts';
import { checkAgainst } from '../schema/validate.ts';
import { childOf, entriesOf } from '../schema/values.ts';

/** One place in a sample input, with what the schema says of it. */
export interface Field {
  path: JsonPath;
  model: Model;
  /** The branch of its union that the sample took. */
  shape: Shape;
  /** Missing for an optional key that the sample leaves out. */
  value?: Json;
  isRequired: boolean;
}

function fieldAt(path: JsonPath, model: Model, value: Json | undefined, isRequired: boolean): Field {
  const root = compile(model.root);
  const shapes = allShapes(model, () => true);
  const fits = ({ own }: Shape): boolean =>
    value !== undefined && own.every((part) => checkAgainst(root, part, value).length === 0);
  return { path, model, shape: shapes.find(fits) ?? model.variants[0], value, isRequired };
}

function* childrenOf({ path, shape, value }: Field): Generator<Field> {
  if (Array.isArray(value) && value.length > 0)
    yield fieldAt([...path, 0], itemModel(shape, 0), value[0], false);
  if (!isJsonObject(value)) return;
  const properties = propertiesOf(shape, value).toSorted((a, b) => Number(b.required) - Number(a.required));
  for (const { key, model, required } of properties)
    yield fieldAt([...path, key], model, childOf(value, key), required);
}

/** The parameters of a sample at any depth: the outer ones first, and of those the required. One item stands for its list. */
export function* fieldsOf(schema: Json, sample: Json): Generator<Field> {
  const queue = [fieldAt([], inputModel(schema), sample, true)];
  for (const parent of queue) {
    for (const child of childrenOf(parent)) {
      queue.push(child);
      yield child;
    }
  }
}

/** A copy with another value at a path, or without that key. */
export function withValueAt(whole: Json, [step, ...rest]: JsonPath, value: Json | undefined): Json {
  if (step === undefined) return whole;
  const child = rest.length > 0 ? withValueAt(childOf(whole, step) ?? null, rest, value) : value;
  if (Array.isArray(whole)) return whole.with(Number(step), child ?? null);
  const members = new Map(entriesOf(whole));
  if (child === undefined) members.delete(String(step));
  else members.set(String(step), child);
  return Object.fromEntries(members);
}
