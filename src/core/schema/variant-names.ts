import { describeShape, listSome, shorten } from './describe.ts';
import type { Model } from './model.ts';
import { textOf } from './parts.ts';
import { type Property, propertiesOf } from './properties.ts';
import type { Option, Shape } from './shape.ts';

/** The one value that a model allows, if it is a constant. */
export function constantOf({ variants, nullable }: Model): Option | undefined {
  const [{ options }] = variants;
  return variants.length === 1 && !nullable && options.length === 1 ? options[0] : undefined;
}

function tagsOf(properties: Property[]): string[] {
  return properties.flatMap(({ key, model }) => {
    const value = constantOf(model)?.value;
    return value === undefined ? [] : `${key}: ${typeof value === 'string' ? value : JSON.stringify(value)}`;
  });
}

/** Ways to tell a variant from the others, best first. */
function candidateNames(shape: Shape): (string | undefined)[] {
  if (shape.kind !== 'object') {
    const words = describeShape(shape, shape.kind === 'array' ? 1 : 0);
    return [shape.options.length > 2 ? 'choice' : words, textOf(shape.own, 'title'), words];
  }
  const properties = propertiesOf(shape, undefined);
  const keysOf = (some: Property[]): string =>
    listSome(
      some.map(({ key }) => key),
      ', ',
    );
  return [
    ...tagsOf(properties),
    textOf(shape.own, 'title'),
    textOf(shape.own, '$ref')?.split('/').at(-1),
    keysOf(properties.filter(({ required }) => required)),
    keysOf(properties),
    describeShape(shape),
  ];
}

const namesByModel = new WeakMap<Model, string[]>();

/** A distinct name for each variant: its tag, its title, its keys or its type. */
export function variantNames(model: Model): string[] {
  const known = namesByModel.get(model);
  if (known) return known;

  const candidates = model.variants.map((shape) => [
    ...new Set(candidateNames(shape).flatMap((name) => (name ? shorten(name, 60) : []))),
  ]);
  const uses = new Map<string, number>();
  for (const name of candidates.flat()) uses.set(name, (uses.get(name) ?? 0) + 1);
  const names = candidates.map(
    (own, index) => own.find((name) => uses.get(name) === 1) ?? `${own[0]} (${index + 1})`,
  );
  namesByModel.set(model, names);
  return names;
}
