import type { Json } from '../json/json.ts';
import { alternativesOf, onlyRequiresKeys, type Parts, partsOf, textOf, valuesOf } from './parts.ts';
import { type Shape, shapesOf } from './shape.ts';

/** What a schema allows for one value, arranged for display. Children are worked out on demand. */
export interface Model {
  root: Json;
  parent?: Shape;
  /** As written where the value is declared. */
  schemas: readonly Json[];
  /** The parts that hold whichever variant is chosen. */
  parts: Parts;
  variants: [Shape, ...Shape[]];
  /** Null is allowed beside the variants. Where there is a choice, null is among its options instead. */
  nullable: boolean;
  description?: string;
  default?: Json;
}

const MAX_OPTIONS = 1_000;

/** Every shape that the parts can take, look-alikes included. */
export function allShapes(
  { root, parts: shared, parent }: Pick<Model, 'root' | 'parts' | 'parent'>,
  splits: (branches: Json[]) => boolean,
): Shape[] {
  const shapes = alternativesOf(root, shared, splits).flatMap((parts) =>
    shapesOf({ root, parent, parts, own: parts.slice(shared.length) }),
  );
  // OpenAPI allows null with a keyword of its own.
  const lacksNull =
    shapes.some(({ parts }) => valuesOf(parts, 'nullable').includes(true)) &&
    !shapes.some(({ options }) => options.some(({ value }) => value === null));
  return lacksNull
    ? [...shapes, { kind: 'choice', root, parent, parts: shared, own: [], options: [{ value: null }] }]
    : shapes;
}

/** Joins shapes that would get the same control: all choices, and scalars of one type. */
function mergeSimilarShapes(shapes: Shape[], shared: Parts): Shape[] {
  const groups = new Map<Shape | string, Shape>();
  for (const shape of shapes) {
    const group = shape.kind === 'object' || shape.kind === 'array' ? shape : shape.kind;
    const first = groups.get(group);
    const options = [...(first?.options ?? []), ...shape.options];
    groups.set(group, first ? { ...first, parts: shared, own: [], options } : shape);
  }
  return [...groups.values()].map(withoutHugeChoice);
}

/** An enum with too many options gets a text box instead of a select. The validator still checks it. */
function withoutHugeChoice(shape: Shape): Shape {
  if (shape.options.length <= MAX_OPTIONS) return shape;
  const isText = shape.options.every(({ value }) => typeof value === 'string');
  return { ...shape, kind: isText ? 'string' : 'any', options: [] };
}

const isNull = (shape: Shape): boolean =>
  shape.kind === 'choice' && shape.options.every(({ value }) => value === null);

export function modelOf(root: Json, schemas: readonly Json[], parent?: Shape): Model {
  const parts = partsOf(root, schemas);
  const shapes = allShapes({ root, parts, parent }, (branches) => !onlyRequiresKeys(branches));
  const joined = mergeSimilarShapes(shapes, parts);
  const nullable = joined.length > 1 && joined.some(isNull);
  const impossible: Shape = { kind: 'choice', root, parent, parts, own: [], options: [] };
  const [first = impossible, ...others] = nullable ? joined.filter((shape) => !isNull(shape)) : joined;

  // Generators often put the notes of a nullable value on its one other branch.
  const [only, second] = shapes.filter((shape) => !isNull(shape));
  const notes = only && !second ? only.parts : parts;
  return {
    root,
    parent,
    schemas,
    parts,
    variants: [first, ...others],
    nullable,
    description: textOf(notes, 'description'),
    default: valuesOf(notes, 'default')[0],
  };
}

/** A tool's input is an object, so other readings of its schema are dropped where that one exists. */
export function inputModel(schema: Json | undefined): Model {
  const root = schema ?? { properties: {} };
  const asObject = modelOf(root, [root, { type: 'object' }]);
  return asObject.variants[0].kind === 'object' ? asObject : modelOf(root, [root]);
}
