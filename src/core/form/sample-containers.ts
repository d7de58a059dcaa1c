import type { Json, JsonObject } from '../json/json.ts';
import { extraModel, itemLimit, itemModel, tupleLength } from '../schema/children.ts';
import { type Model, modelOf } from '../schema/model.ts';
import { textOf, valuesOf } from '../schema/parts.ts';
import { isClosed, type Property, propertiesOf } from '../schema/properties.ts';
import { boundOf, isRecursive, type Shape } from '../schema/shape.ts';
import { childOf, entriesOf } from '../schema/values.ts';
import { wordsOf } from '../text/words.ts';
import { describedValues, isRequiredFor } from './sample-described.ts';
import { type Subject, singular } from './sample-words.ts';

/** The least that makes a call, or a value for every parameter that can have one. */
export type Extent = 'smallest' | 'full';

export interface Request extends Subject {
  extent: Extent;
  depth: number;
  accepts(schemas: readonly Json[], value: Json): boolean;
  /** A value for a child, other than those already taken. */
  sample(model: Model, request: Request, taken?: Json[]): Json;
}

/** Deeper than this, only what is required is filled in. */
const OPTIONAL_DEPTH = 3;
/** Paging parameters. Only an earlier result can supply them, so a made-up value would fail the call. */
const CONTINUATION = /\b(cursor|(page|next|continuation) token)$/;
const MAX_COUNT = 1_000;
const MAX_ROUNDS = 4;

const inside = (request: Request, changes: Partial<Subject>): Request => ({
  ...request,
  ...changes,
  depth: request.depth + 1,
});
const wantsOptional = (shape: Shape, { depth }: Request): boolean =>
  depth < OPTIONAL_DEPTH && !isRecursive(shape);

function sampleArray(shape: Shape, request: Request, wanted: number): Json[] {
  const contained = valuesOf(shape.parts, 'contains');
  const matching = contained.length > 0 ? (boundOf(shape, 'minContains') ?? 1) : 0;
  const least = Math.max(boundOf(shape, 'minItems') ?? 0, matching);
  const length = Math.min(
    MAX_COUNT,
    Math.max(least, Math.min(Math.max(wanted, tupleLength(shape)), itemLimit(shape))),
  );
  const isUnique = valuesOf(shape.parts, 'uniqueItems').includes(true);
  const items: Json[] = [];
  for (let ordinal = 0; ordinal < length; ordinal++) {
    const item = itemModel(shape, ordinal);
    const model =
      ordinal >= length - matching ? modelOf(shape.root, [...item.schemas, ...contained], shape) : item;
    const title = ordinal < tupleLength(shape) ? textOf(item.parts, 'title') : undefined;
    const subject = title
      ? { name: wordsOf(title) }
      : { name: singular(request.name), ordinal: request.ordinal + ordinal };
    items.push(request.sample(model, inside(request, subject), isUnique ? items : []));
  }
  return items;
}

const samplesByProperty = new WeakMap<Property, Json>();

/** Remembered, or each new attempt at an object would repeat every attempt at the objects inside it. */
function sampleProperty(property: Property, request: Request): Json {
  const value =
    samplesByProperty.get(property) ??
    request.sample(property.model, inside(request, { name: wordsOf(property.key), description: '' }));
  samplesByProperty.set(property, value);
  return value;
}

/** Adds the wanted properties, and goes round again because their values can switch on other rules. */
function complete(
  shape: Shape,
  request: Request,
  start: JsonObject,
  wants: (property: Property) => boolean,
): JsonObject {
  let value = start;
  let previous: Property[] | undefined;
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const properties = propertiesOf(shape, value);
    if (properties === previous) break;
    previous = properties;
    const members = properties.flatMap((property): [string, Json][] => {
      const held = childOf(value, property.key);
      if (held === undefined && !property.required && !wants(property)) return [];
      if (held !== undefined && request.accepts(property.model.schemas, held)) return [[property.key, held]];
      const member = sampleProperty(property, request);
      const isWorthSending = property.required || request.accepts(property.model.schemas, member);
      return isWorthSending ? [[property.key, member]] : [];
    });
    value = Object.fromEntries(members);
  }
  return value;
}

/** A map gets one entry as an illustration, and any object as many as `minProperties` asks. */
function withExtras(shape: Shape, request: Request, value: JsonObject): JsonObject {
  const members = new Map(Object.entries(value));
  const model = extraModel(shape);
  const isMap = members.size === 0 && model.variants[0].kind !== 'any' && wantsOptional(shape, request);
  const size = Math.min(MAX_COUNT, boundOf(shape, 'minProperties') ?? (isMap ? 1 : 0));
  const patterns = valuesOf(shape.parts, 'patternProperties').flatMap(entriesOf).slice(0, 1);
  const keyRules = [
    { type: 'string' },
    ...valuesOf(shape.parts, 'propertyNames'),
    ...patterns.map(([pattern]) => ({ pattern })),
  ];
  for (let ordinal = 0; members.size < size && ordinal < size && !isClosed(shape); ordinal++) {
    const key = request.sample(
      modelOf(shape.root, keyRules),
      inside(request, { name: 'key', description: '', ordinal }),
      [...members.keys()],
    );
    members.set(
      String(key),
      request.sample(model, inside(request, { name: 'value', description: '', ordinal })),
    );
  }
  return Object.fromEntries(members);
}

/** Lowest where the author gave an example, and highest where only the name is there to go by. */
function guesswork({ model }: Property): number {
  if (model.parts.some((part) => 'examples' in part || 'example' in part)) return 0;
  if (describedValues(model.description ?? '').length > 0) return 1;
  return (model.default ?? '') !== '' || model.variants[0].kind === 'choice' ? 1 : 2;
}

export function* sampleObjects(shape: Shape, request: Request): Generator<JsonObject> {
  const isUseful = ({ key, model }: Property): boolean =>
    !CONTINUATION.test(wordsOf(key)) &&
    wantsOptional(shape, request) &&
    !model.variants.some(isRecursive) &&
    !valuesOf(model.parts, 'deprecated').includes(true);
  const required = complete(shape, request, {}, () => false);
  const optional = propertiesOf(shape, required).filter(isUseful);
  const adding = (start: JsonObject, key: string): JsonObject =>
    complete(shape, request, start, (property) => property.key === key);
  if (request.extent === 'smallest') {
    const chosen = Object.values(required);
    const isCalledFor = ({ model }: Property): boolean => isRequiredFor(model.description ?? '', chosen);
    if (chosen.length > 0) yield* [complete(shape, request, required, isCalledFor), required];
    // An empty object would show nothing, so it gets the one field whose value is least of a guess.
    for (const { key } of optional.toSorted((a, b) => guesswork(a) - guesswork(b)))
      yield adding(required, key);
  }
  yield withExtras(shape, request, complete(shape, request, {}, isUseful));

  // Some properties exclude each other: start from the required ones and keep each that does no harm.
  let value = required;
  for (const { key } of optional) {
    const larger = adding(value, key);
    const isShort = Object.keys(value).length < (boundOf(shape, 'minProperties') ?? 0);
    if (isShort || request.accepts(shape.parts, larger)) value = larger;
  }
  yield* [withExtras(shape, request, value), value, required];
}

export function* sampleArrays(shape: Shape, request: Request): Generator<Json[]> {
  const isWorthFilling =
    request.depth <= 2 * OPTIONAL_DEPTH && !itemModel(shape, 0).variants.every(isRecursive);
  if (isWorthFilling) yield sampleArray(shape, request, 1);
  yield sampleArray(shape, request, 0);
}
