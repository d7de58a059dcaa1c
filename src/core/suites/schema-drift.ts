import type { Json, JsonPath } from '../json/json.ts';
import { extraModel, itemModel, tupleLength } from '../schema/children.ts';
import { describeShape, describeType, describeValue, listSome } from '../schema/describe.ts';
import { allShapes, inputModel, type Model } from '../schema/model.ts';
import { onlyRequiresKeys, valuesOf } from '../schema/parts.ts';
import { isClosed, propertiesOf } from '../schema/properties.ts';
import { boundOf, isRecursive, type Shape } from '../schema/shape.ts';
import { formatPath, hasType, isSameJson } from '../schema/values.ts';

const LOWER_BOUNDS = ['minimum', 'exclusiveMinimum', 'minLength', 'minItems', 'minProperties'];
const UPPER_BOUNDS = ['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems', 'maxProperties'];
/** Whether a new value of one of these allows less cannot be worked out, so it counts as narrowing. */
const OPAQUE_RULES = [
  ...['pattern', 'format', 'uniqueItems', 'contains', 'propertyNames', 'not'],
  ...['if', 'then', 'else', 'dependentRequired', 'dependentSchemas', 'dependencies'],
];
/** Shared definitions can multiply without bound. */
const MAX_COMPARISONS = 5_000;

interface Walk {
  path: JsonPath;
  budget: { left: number };
}

const nameOf = ({ path }: Walk): string => (path.length > 0 ? `Parameter ${formatPath(path)}` : 'The input');
const into = (walk: Walk, step: string | number): Walk => ({ ...walk, path: [...walk.path, step] });

function* tighterRules(before: Shape, after: Shape): Generator<string> {
  for (const keyword of [...LOWER_BOUNDS, ...UPPER_BOUNDS, 'multipleOf']) {
    const [was, is] = [boundOf(before, keyword), boundOf(after, keyword)];
    if (is === undefined) continue;
    const isLooser = (old: number): boolean =>
      keyword === 'multipleOf'
        ? Number.isInteger(old / is)
        : LOWER_BOUNDS.includes(keyword)
          ? is <= old
          : is >= old;
    if (was === undefined || !isLooser(was))
      yield `${keyword} is now ${is}${was === undefined ? '' : `, was ${was}`}`;
  }
  for (const keyword of OPAQUE_RULES) {
    const was = valuesOf(before.parts, keyword);
    const added = valuesOf(after.parts, keyword).find(
      (rule) => rule !== false && !was.some((old) => isSameJson(old, rule)),
    );
    if (added !== undefined) yield `${keyword} is now ${describeValue(added)}`;
  }
  if (after.kind === 'object' && isClosed(after) && !isClosed(before)) yield 'other keys are now refused';
}

function* narrowedProperties(before: Shape, after: Shape, walk: Walk): Generator<string> {
  const old = new Map(propertiesOf(before, undefined).map((property) => [property.key, property]));
  for (const { key, alwaysRequired, model } of propertiesOf(after, undefined)) {
    const was = old.get(key);
    old.delete(key);
    if (alwaysRequired && !was?.alwaysRequired) yield `${nameOf(into(walk, key))} is newly required.`;
    if (was) yield* narrowedModel(was.model, model, into(walk, key));
  }
  for (const key of old.keys()) yield `${nameOf(into(walk, key))} is gone.`;
  if (!isClosed(before) && !isClosed(after))
    yield* narrowedModel(extraModel(before), extraModel(after), into(walk, '*'));
}

function* narrowedShape(before: Shape, after: Shape, walk: Walk): Generator<string> {
  for (const rule of tighterRules(before, after)) yield `${nameOf(walk)} is narrowed: ${rule}.`;
  if (after.kind === 'any' || (isRecursive(before) && isRecursive(after))) return;
  if (before.kind === 'object') yield* narrowedProperties(before, after, walk);
  if (before.kind !== 'array') return;
  for (let index = 0; index <= Math.max(tupleLength(before), tupleLength(after)); index++) {
    yield* narrowedModel(itemModel(before, index), itemModel(after, index), into(walk, index));
  }
}

/** Not the model's variants, which drop the rules of look-alike branches and the values of a long list. */
const branchesOf = (model: Model): Shape[] => allShapes(model, (union) => !onlyRequiresKeys(union));
const listedIn = (shapes: Shape[]): Json[] =>
  shapes.flatMap(({ options }) => options.map(({ value }) => value));

function lostValues(before: Shape[], after: Shape[]): Json[] {
  const listed = listedIn(after);
  const scalars = new Set(listed);
  const allows = (value: Json): boolean =>
    (typeof value === 'object' ? listed.some((other) => isSameJson(other, value)) : scalars.has(value)) ||
    after.some(({ kind }) => kind === 'any' || hasType(value, kind));
  return listedIn(before).filter((value) => !allows(value));
}

const canHold = (after: Shape, before: Shape): boolean =>
  after.kind === 'any' ||
  after.kind === before.kind ||
  (after.kind === 'number' && before.kind === 'integer');

function* narrowedModel(before: Model, after: Model, walk: Walk): Generator<string> {
  if (--walk.budget.left < 0) return;
  const [old, current] = [branchesOf(before), branchesOf(after)];
  const lost = lostValues(old, current);
  if (lost.length > 0) yield `${nameOf(walk)} no longer allows ${listSome(lost.map(describeValue), ', ')}.`;

  for (const shape of old.filter(({ kind }) => kind !== 'choice')) {
    const candidates = current.filter((other) => canHold(other, shape));
    walk.budget.left -= Math.max(0, candidates.length - 1);
    if (walk.budget.left < 0) return;
    // In a union, the branch that fits best is taken to be the same branch.
    const [closest] = candidates
      .map((other) => [...narrowedShape(shape, other, walk)])
      .sort((a, b) => a.length - b.length);
    yield* closest ?? [`${nameOf(walk)} is now ${describeType(after)}, was ${describeShape(shape)}.`];
  }
}

/** The ways in which an input that the old schema allowed may be refused by the new one. */
export function findNarrowings(before: Json | undefined, after: Json | undefined): string[] {
  if (isSameJson(before, after)) return [];
  const budget = { left: MAX_COMPARISONS };
  const found = [...new Set(narrowedModel(inputModel(before), inputModel(after), { path: [], budget }))];
  return budget.left < 0
    ? [...found, 'The input schema changed, and is too large to compare in full.']
    : found;
}
