import type { Json } from '../json/json.ts';
import { boundOf, type Shape } from '../schema/shape.ts';
import { asList, typeOf } from '../schema/values.ts';
import { formatCount, plural } from '../text/format.ts';
import type { Field } from './fields.ts';

/** One way to change one parameter of the sample. */
export interface Change {
  label: string;
  /** The first of these that makes the input as valid as intended is used. Undefined leaves the key out. */
  values: (Json | undefined)[];
  /** Missing where the change is worth trying either way. */
  isValid?: boolean;
}

/** Short enough that a tool which echoes it once stays within the result budget. */
const LONG_TEXT = 1_000;
/** Larger bounds are not tried. */
const MAX_TEXT = 20_000;
const MAX_ITEMS = 200;
const VALUES_OF_EACH_TYPE: Json[] = [42, 'text', true, [], {}];

function missing({ isRequired }: Field): Change[] {
  return isRequired ? [{ label: 'Left out', values: [undefined], isValid: false }] : [];
}

function typesOf({ kind, options }: Shape): string[] {
  if (kind === 'choice') return options.map(({ value }) => typeOf(value));
  return [kind === 'integer' ? 'number' : kind];
}

function wrongType({ model, shape, value }: Field): Change[] {
  const allowed = model.variants.flatMap(typesOf);
  const values = VALUES_OF_EACH_TYPE.filter((other) => !allowed.includes(typeOf(other)));
  const fraction = { label: 'Not a whole number', values: [Number(value ?? 1) + 0.5], isValid: false };
  return [{ label: 'Wrong type', values, isValid: false }, ...(shape.kind === 'integer' ? [fraction] : [])];
}

function unknownChoice({ shape: { options } }: Field): Change[] {
  const numbers = options.map(({ value }) => value).filter((value) => typeof value === 'number');
  const values = [
    ...(options.some(({ value }) => typeof value === 'string') ? ['unknown-choice'] : []),
    ...(numbers.length > 0 ? [Math.floor(numbers.reduce((a, b) => Math.max(a, b))) + 1] : []),
  ];
  return [{ label: 'Unknown choice', values, isValid: false }];
}

const SIDES = [
  { sign: -1, name: 'minimum', past: 'Below', exclusive: 'exclusiveMinimum' },
  { sign: 1, name: 'maximum', past: 'Above', exclusive: 'exclusiveMaximum' },
];

function numberBounds({ shape }: Field): Change[] {
  if (shape.kind !== 'number' && shape.kind !== 'integer') return [];
  const step = boundOf(shape, 'multipleOf') ?? 1;
  // Generators give every integer the limits of a double, which say nothing about the tool.
  const limitOf = (keyword: string): number[] =>
    [boundOf(shape, keyword) ?? Infinity].filter((bound) => Math.abs(bound) < Number.MAX_SAFE_INTEGER);
  const beside = (bound: number, sign: number): number =>
    Number(((sign > 0 ? Math.floor(bound / step) + 1 : Math.ceil(bound / step) - 1) * step).toPrecision(15));
  return SIDES.flatMap(({ sign, name, past, exclusive }) => [
    ...limitOf(name).flatMap((bound) => [
      { label: `At the ${name}`, values: [bound], isValid: true },
      { label: `${past} the ${name}`, values: [beside(bound, sign)], isValid: false },
    ]),
    ...limitOf(exclusive).flatMap((bound) => [
      { label: `Just inside the ${name}`, values: [beside(bound, -sign), bound - sign / 100], isValid: true },
      { label: `At the excluded ${name}`, values: [bound], isValid: false },
    ]),
  ]);
}

interface Measure {
  least: string;
  most: string;
  unit: string;
  limit: number;
  valuesOf(size: number): Json[];
}

function sizeBounds(shape: Shape, { least, most, unit, limit, valuesOf }: Measure): Change[] {
  const [low = 0, high = Infinity] = [boundOf(shape, least), boundOf(shape, most)];
  const sizes: [string, number, boolean][] = [
    ['Shortest', low > 0 ? low : -1, true],
    ['Too short', low - 1, false],
    ['Longest', high, true],
    ['Too long', high + 1, false],
  ];
  return sizes
    .filter(([, size]) => Number.isInteger(size) && size >= 0 && size <= limit + 1)
    .map(([label, size, isValid]) => ({
      label: `${label}: ${plural(size, unit)}`,
      values: valuesOf(size),
      isValid,
    }));
}

/** The sample cut short or drawn out at either end, which most often still fits its pattern or format. */
function textsOfLength(sample: string, length: number): string[] {
  const characters = [...(sample || 'a')];
  const fill = (character = 'a'): string => character.repeat(Math.max(0, length - characters.length));
  const [start, end] = [
    characters.slice(0, length),
    characters.slice(Math.max(0, characters.length - length)),
  ];
  return [start.join('') + fill(characters.at(-1)), fill(characters[0]) + end.join('')];
}

function textBounds({ shape, value }: Field): Change[] {
  if (shape.kind !== 'string') return [];
  const valuesOf = (length: number): Json[] => textsOfLength(String(value ?? ''), length);
  return sizeBounds(shape, {
    least: 'minLength',
    most: 'maxLength',
    unit: 'character',
    limit: MAX_TEXT,
    valuesOf,
  });
}

/** Numbers and texts that differ, for a list whose items must. */
function numbered(item: Json, index: number): Json {
  if (typeof item === 'number') return item + index;
  return typeof item === 'string' ? `${item}${index}` : item;
}

function listBounds({ shape, value }: Field): Change[] {
  const items = asList(value);
  if (shape.kind !== 'array' || items.length === 0) return [];
  // Lists within lists would multiply.
  const limit = Math.min(MAX_ITEMS, (MAX_TEXT * 5) / JSON.stringify(items.at(-1)).length);
  const valuesOf = (length: number): Json[] => {
    const repeated = Array.from({ length }, (_, index) => items[Math.min(index, items.length - 1)] ?? null);
    return [repeated, repeated.map(numbered)];
  };
  return sizeBounds(shape, { least: 'minItems', most: 'maxItems', unit: 'item', limit, valuesOf });
}

function emptyText({ shape }: Field): Change[] {
  return shape.kind === 'string' ? [{ label: 'Empty text', values: [''] }] : [];
}

function longText({ shape }: Field): Change[] {
  if (shape.kind !== 'string' || (boundOf(shape, 'maxLength') ?? Infinity) <= MAX_TEXT) return [];
  const label = `Long text: ${formatCount(LONG_TEXT)} characters`;
  return [{ label, values: ['Long text'.padEnd(LONG_TEXT, ' and more')] }];
}

/** Each kind of change. Under the cap they take turns, so that a large schema gets some of each. */
export const CHANGE_KINDS: ((field: Field) => Change[])[] = [
  missing,
  wrongType,
  unknownChoice,
  numberBounds,
  textBounds,
  listBounds,
  emptyText,
  longText,
];
