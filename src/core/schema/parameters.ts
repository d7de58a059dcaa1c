import { type Json, toPointer } from '../json/json.ts';
import { extraModel, itemLimit, itemModel, tupleLength } from './children.ts';
import { describeRules, describeShape, describeType, describeValue } from './describe.ts';
import { inputModel, type Model } from './model.ts';
import { textOf } from './parts.ts';
import { propertiesOf } from './properties.ts';
import { isRecursive, type Shape } from './shape.ts';
import { childOf } from './values.ts';
import { variantNames } from './variant-names.ts';
import { walkSchema } from './walk.ts';

export interface ParameterRow {
  depth: number;
  /** A parameter's key, or a label for a value that has none: a variant, an item, a map's values. */
  name: string;
  isKey: boolean;
  required?: boolean;
  type: string;
  rules: string[];
  description?: string;
}

/** Shared definitions can multiply without bound. Past this, each is listed once, where it is written. */
const MAX_FOLLOWED = 1_000;

/** Yields false for a value that needs no row, so that it still counts towards the limit. */
type Rows = Generator<ParameterRow | false>;

function rulesOf(model: Model): string[] {
  const [shape, other] = model.variants;
  return [
    ...(other ? [] : describeRules(shape)),
    ...(model.variants.some(isRecursive) ? ['recursive'] : []),
    ...(model.default === undefined ? [] : [`default ${describeValue(model.default)}`]),
  ];
}

function* rowsForValue(name: string, model: Model, depth: number): Rows {
  const [rules, { description }] = [rulesOf(model), model];
  const hasRow = description !== undefined || rules.length > 0;
  yield hasRow && { depth, name, isKey: false, type: describeType(model), rules, description };
  yield* rowsInside(model, depth + Number(hasRow));
}

function* rowsOfShape(shape: Shape, depth: number): Rows {
  if (isRecursive(shape)) return;
  if (shape.kind === 'array') {
    const fixed = tupleLength(shape);
    for (let index = 0; index <= fixed && index < itemLimit(shape); index++) {
      yield* rowsForValue(index < fixed ? `item ${index}` : 'each item', itemModel(shape, index), depth);
    }
  }
  if (shape.kind !== 'object') return;
  for (const { key, model, required } of propertiesOf(shape, undefined)) {
    yield {
      depth,
      name: key,
      isKey: true,
      required,
      type: describeType(model),
      rules: rulesOf(model),
      description: model.description,
    };
    yield* rowsInside(model, depth + 1);
  }
  yield* rowsForValue('other keys', extraModel(shape), depth);
}

function* rowsInside(model: Model, depth: number): Rows {
  if (model.variants.length === 1) return yield* rowsOfShape(model.variants[0], depth);
  for (const [index, shape] of model.variants.entries()) {
    const [rules, description] = [describeRules(shape), textOf(shape.own, 'description')];
    const hasRow = shape.kind === 'object' || rules.length > 0 || description !== undefined;
    const name = `as ${variantNames(model)[index]}`;
    yield hasRow && { depth, name, isKey: false, type: describeShape(shape), rules, description };
    yield* rowsOfShape(shape, depth + Number(hasRow));
  }
}

/** Texts that have a budget although no row shows them: unused definitions, for one. */
function unlistedRows(schema: Json, rows: ParameterRow[]): ParameterRow[] {
  const keys = new Set(rows.map(({ name }) => name));
  const descriptions = new Set(rows.map(({ description }) => description));
  return walkSchema(schema).flatMap(({ schema: written, path, parameter }) => {
    const text = childOf(written, 'description');
    const description = typeof text === 'string' && path.length > 0 ? text : undefined;
    const isShown =
      (parameter === undefined || keys.has(parameter)) && (!description || descriptions.has(description));
    if (isShown) return [];
    const pointer = `#${toPointer(path)}`;
    const isKey = parameter !== undefined;
    return {
      depth: 0,
      name: parameter ?? 'elsewhere',
      isKey,
      type: '',
      rules: [`at ${pointer}`],
      description,
    };
  });
}

/** A tool's parameters at every depth, through references and unions. */
export function listParameters(schema: Json | undefined): ParameterRow[] {
  const visited: (ParameterRow | false)[] = [];
  for (const row of rowsInside(inputModel(schema), 0)) if (visited.push(row) >= MAX_FOLLOWED) break;
  const rows = visited.filter((row) => row !== false);
  return [...rows, ...unlistedRows(schema ?? true, rows)];
}
