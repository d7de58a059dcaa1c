import type { Json } from '../json/json.ts';
import { compile } from '../schema/compile.ts';
import { allShapes, inputModel, type Model } from '../schema/model.ts';
import { type Parts, valuesOf } from '../schema/parts.ts';
import { isRecursive, type Shape } from '../schema/shape.ts';
import { checkAgainst } from '../schema/validate.ts';
import { asList, isSameJson } from '../schema/values.ts';
import { type Extent, type Request, sampleArrays, sampleObjects } from './sample-containers.ts';
import { sampleNumbers } from './sample-number.ts';
import { sampleTexts } from './sample-text.ts';

/** A recursion that is still required at this depth has no end. */
const MAX_RECURSION_DEPTH = 8;

const isNothing = (value: Json): boolean => value === null || value === '';

function* valuesFor(shape: Shape, request: Request): Generator<Json> {
  const { kind, options } = shape;
  if (kind === 'string' || kind === 'any') yield* sampleTexts(shape, request);
  if (kind === 'number' || kind === 'integer' || kind === 'any') yield* sampleNumbers(shape, request);
  if (kind === 'any') yield* [true, {}, [], null];
  if (kind === 'choice')
    yield* options.map(({ value }) => value).sort((a, b) => Number(isNothing(a)) - Number(isNothing(b)));
  if (request.depth > MAX_RECURSION_DEPTH && isRecursive(shape)) return;
  if (kind === 'object') yield* sampleObjects(shape, request);
  if (kind === 'array') yield* sampleArrays(shape, request);
}

interface Candidate {
  value: Json;
  parts: Parts;
}

function givenValues(parts: Parts): Json[] {
  return [
    ...valuesOf(parts, 'examples').flatMap(asList),
    ...valuesOf(parts, 'example'),
    ...valuesOf(parts, 'default').filter((value) => !isNothing(value)),
  ];
}

/**
 * The order in which shapes are tried: ordinary ones, then null or empty, then recursive ones, so that null
 * ends a recursion.
 */
function sortRank(shape: Shape): number {
  if (isRecursive(shape)) return 2;
  return Number(shape.kind === 'choice' && shape.options.every(({ value }) => isNothing(value)));
}

function* candidates(model: Model, request: Request): Generator<Candidate> {
  for (const value of givenValues(model.parts)) yield { value, parts: model.parts };
  const description = model.description ?? request.description;
  for (const shape of allShapes(model, () => true).toSorted((a, b) => sortRank(a) - sortRank(b))) {
    for (const value of givenValues(shape.own)) yield { value, parts: shape.parts };
    for (const value of valuesFor(shape, { ...request, description })) yield { value, parts: shape.parts };
  }
}

/** Draft-07 ignores what stands beside a `$ref`, but many validators apply it, so a sample obeys it. */
export function besideReferences(parts: Parts): Json[] {
  return parts.flatMap(({ $ref, ...others }) => ($ref === undefined ? [] : others));
}

/** The first candidate that the validator accepts, or else the first of all. */
function sample(model: Model, request: Request, taken: Json[] = []): Json {
  let first: Json | undefined;
  for (const { value, parts } of candidates(model, request)) {
    const isNew = !taken.some((other) => isSameJson(other, value));
    if (isNew && request.accepts([...model.schemas, ...besideReferences(parts)], value)) return value;
    first ??= value;
  }
  return first ?? null;
}

/** Input that fits a tool's schema and reads sensibly. Runs the page's patterns, so it belongs in the worker. */
export function sampleInput(schema: Json, today: Date, extent: Extent): Json {
  const root = compile(schema);
  const accepts = (schemas: readonly Json[], value: Json): boolean =>
    schemas.every((one) => checkAgainst(root, one, value).length === 0);
  return sample(inputModel(schema), {
    name: '',
    description: '',
    ordinal: 0,
    today,
    extent,
    depth: 0,
    accepts,
    sample,
  });
}
