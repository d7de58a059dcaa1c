import type { Json } from '../json/json.ts';
import { takeCodePoints } from '../text/code-points.ts';
import { plural } from '../text/format.ts';
import { extraModel, isFreeForm, itemModel, tupleLength } from './children.ts';
import { formatOf } from './formats.ts';
import type { Model } from './model.ts';
import { textOf, valuesOf } from './parts.ts';
import { keyRulesOf, propertiesOf } from './properties.ts';
import { boundOf, type Shape } from './shape.ts';

const MAX_LISTED = 8;
const MAX_NESTING = 2;

export function shorten(text: string, length: number): string {
  const start = takeCodePoints(text, length);
  return start.length < text.length ? `${start}…` : text;
}

export function listSome(words: string[], separator: string): string {
  const more = words.length > MAX_LISTED + 1 ? words.length - MAX_LISTED : 0;
  return more ? [...words.slice(0, MAX_LISTED), `${more} more`].join(separator) : words.join(separator);
}

export function describeValue(value: Json): string {
  return shorten(JSON.stringify(value), 40);
}

/** `title, or from and to`. */
export function describeKeySets(sets: string[][]): string {
  const words = [...new Set(sets.map((keys) => keys.join(' and ')))];
  return listSome(words, sets.some((keys) => keys.length > 1) ? ', or ' : ' or ');
}

export function describeShape(shape: Shape, nesting = 0): string {
  if (shape.kind === 'choice') {
    const values = shape.options.map(({ value }) => describeValue(value));
    return listSome(values, ' | ').replace(/(?<=^|\| )true \| false/, 'boolean') || 'no value allowed';
  }
  if (nesting >= MAX_NESTING || isFreeForm(shape)) return shape.kind;
  if (shape.kind === 'array' && nesting > 0 && tupleLength(shape) > 0)
    return `tuple of ${tupleLength(shape)}`;
  const inner = (model: Model): string => describeType(model, nesting + 1);
  if (shape.kind === 'array') {
    const positions = Array.from({ length: tupleLength(shape) }, (_, index) =>
      inner(itemModel(shape, index)),
    );
    return positions.length > 0 ? `[${listSome(positions, ', ')}]` : `array of ${inner(itemModel(shape, 0))}`;
  }
  const isMap = shape.kind === 'object' && propertiesOf(shape, undefined).length === 0;
  return isMap && extraModel(shape).schemas.length > 0 ? `map of ${inner(extraModel(shape))}` : shape.kind;
}

/** `string | null`, `array of integer`. */
export function describeType(model: Model, nesting = 0): string {
  const words = [...new Set(model.variants.slice(0, 50).map((shape) => describeShape(shape, nesting)))];
  const text = listSome(model.nullable ? [...words, 'null'] : words, ' | ');
  return nesting > 0 && text.includes(' | ') ? `(${text})` : text;
}

function describeCount(shape: Shape, suffix: string, noun: string): string | undefined {
  const [least, most] = [boundOf(shape, `min${suffix}`), boundOf(shape, `max${suffix}`)];
  if (most === undefined)
    return least ? (least === 1 ? 'not empty' : `at least ${plural(least, noun)}`) : undefined;
  if (least === most) return plural(most, noun);
  return `${least ? `${least} to` : 'up to'} ${plural(most, noun)}`;
}

function describeRange(shape: Shape): (string | undefined)[] {
  // Schema generators write the safe integer range where the author set no bound.
  const [least, above, most, below] = ['minimum', 'exclusiveMinimum', 'maximum', 'exclusiveMaximum']
    .map((keyword) => boundOf(shape, keyword))
    .map((bound) => (Math.abs(bound ?? 0) === Number.MAX_SAFE_INTEGER ? undefined : bound));
  const sign = (symbol: string, bound?: number): string | undefined =>
    bound === undefined ? undefined : `${symbol} ${bound}`;
  const lower = sign('>', above) ?? sign('≥', least);
  const upper = sign('<', below) ?? sign('≤', most);
  const isClosedRange = lower && upper && above === undefined && below === undefined;
  const step = sign('multiple of', boundOf(shape, 'multipleOf'));
  return isClosedRange ? [`${least} to ${most}`, step] : [lower, upper, step];
}

function rulesOf(shape: Shape): (string | undefined)[] {
  switch (shape.kind) {
    case 'string': {
      const pattern = textOf(shape.parts, 'pattern');
      const length = describeCount(shape, 'Length', 'character');
      return [formatOf(shape)?.words, length, pattern && `/${shorten(pattern, 80)}/`];
    }
    case 'number':
    case 'integer':
      return describeRange(shape);
    case 'array': {
      const isUnique = valuesOf(shape.parts, 'uniqueItems').includes(true);
      return [describeCount(shape, 'Items', 'item'), isUnique ? 'no repeats' : undefined];
    }
    case 'object':
      return [
        describeCount(shape, 'Properties', 'key'),
        ...keyRulesOf(shape).map((sets) => `needs ${describeKeySets(sets)}`),
      ];
    default:
      return [];
  }
}

/** Bounds, format and pattern, a few words each. */
export function describeRules(shape: Shape): string[] {
  const isDeprecated = valuesOf(shape.parts, 'deprecated').includes(true);
  return [...rulesOf(shape), isDeprecated ? 'deprecated' : undefined].filter((rule) => rule !== undefined);
}
