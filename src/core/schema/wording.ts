import type { JsonError } from 'json-schema-library';
import type { Json, JsonObject } from '../json/json.ts';
import { countCodePoints } from '../text/code-points.ts';
import { plural } from '../text/format.ts';
import { describeKeySets, describeValue, listSome, shorten } from './describe.ts';
import { formatNamed } from './formats.ts';
import { asList, asStrings, childOf, typeOf } from './values.ts';

interface Facts {
  schema: JsonObject;
  value: Json;
  data: JsonError['data'];
}

const withArticle = (type: Json): string =>
  type === 'null' ? 'null' : `${/^[aeiou]/.test(String(type)) ? 'an' : 'a'} ${type}`;

export function wrongType(types: Json[], value: Json): string {
  if (typeof value === 'number' && types.includes('integer')) return 'Must be a whole number.';
  return `Must be ${[...new Set(types)].map(withArticle).join(' or ')}, not ${withArticle(typeOf(value))}.`;
}

export function notAmong(options: Json[]): string {
  if (options.length === 0) return 'No value is allowed here.';
  return `Must be ${options.length > 1 ? 'one of ' : ''}${listSome(options.map(describeValue), ', ')}.`;
}

/** One sentence from the messages of several variants, any one of which would do. */
export function eitherOf(variants: string[][]): string {
  const clause = (message: string): string => message.charAt(0).toLowerCase() + message.slice(1, -1);
  const clauses = [...new Set(variants.map((messages) => messages.map(clause).join(' and ')))];
  const opening = clauses.every((one) => one.startsWith('must be ')) ? 'must be ' : '';
  const rests = clauses.map((one) => one.slice(opening.length));
  const sentence = opening + listSome(rests, ', or ');
  return `${sentence.charAt(0).toUpperCase()}${sentence.slice(1)}.`;
}

function forbidden({ schema }: Facts): string {
  const rules = asList(childOf(schema.not, 'anyOf') ?? [schema.not ?? true]);
  const keySets = rules.map((rule) =>
    Object.keys(rule ?? {}).length > 1 ? [] : asStrings(childOf(rule, 'required')),
  );
  if (keySets.every((keys) => keys.length > 0)) return `Must not have ${describeKeySets(keySets)}.`;
  return `Must not match ${shorten(JSON.stringify(schema.not), 80)}.`;
}

const count = (bound: Json | undefined, noun: string): string => plural(Number(bound), noun);
const unknownKey = (): string => 'The schema does not allow this key.';
const extraItem = (): string => 'The schema does not allow this many items.';
const lacksMatch = ({ schema }: Facts): string =>
  `Needs at least ${count(schema.minContains ?? 1, 'item')} matching ${describeValue(schema.contains ?? true)}.`;

const WORDING: Record<string, (facts: Facts) => string> = {
  'required-property': () => 'Required.',
  'missing-dependency': () => 'Required by another field that is set.',
  type: ({ schema, value }) => wrongType([schema.type ?? []].flat(), value),
  enum: ({ schema }) => notAmong(asList(schema.enum)),
  const: ({ schema }) => notAmong([schema.const ?? null]),
  minimum: ({ schema }) =>
    `Must be ${schema.exclusiveMinimum === true ? 'more than' : 'at least'} ${schema.minimum}.`,
  maximum: ({ schema }) =>
    `Must be ${schema.exclusiveMaximum === true ? 'less than' : 'at most'} ${schema.maximum}.`,
  'exclusive-minimum': ({ schema }) => `Must be more than ${schema.exclusiveMinimum}.`,
  'exclusive-maximum': ({ schema }) => `Must be less than ${schema.exclusiveMaximum}.`,
  'multiple-of': ({ schema }) => `Must be a multiple of ${schema.multipleOf}.`,
  'min-length-one': () => 'Must not be empty.',
  'min-length': ({ schema }) =>
    schema.minLength === 1 ? 'Must not be empty.' : `Needs at least ${count(schema.minLength, 'character')}.`,
  'max-length': ({ schema, value }) =>
    `Takes at most ${count(schema.maxLength, 'character')}; this has ${countCodePoints(String(value))}.`,
  pattern: ({ schema }) => `Must match /${shorten(String(schema.pattern), 80)}/.`,
  'min-items-one': () => 'Needs at least 1 item.',
  'min-items': ({ schema }) => `Needs at least ${count(schema.minItems, 'item')}.`,
  'max-items': ({ schema }) => `Takes at most ${count(schema.maxItems, 'item')}.`,
  'unique-items': () => 'Repeats an earlier item.',
  'additional-items': extraItem,
  'unevaluated-items': extraItem,
  contains: lacksMatch,
  'contains-any': lacksMatch,
  'contains-array': lacksMatch,
  'contains-min': lacksMatch,
  'contains-max': ({ schema }) =>
    `Takes at most ${count(schema.maxContains, 'item')} matching ${describeValue(schema.contains ?? true)}.`,
  'min-properties': ({ schema }) => `Needs at least ${count(schema.minProperties, 'key')}.`,
  'max-properties': ({ schema }) => `Takes at most ${count(schema.maxProperties, 'key')}.`,
  'no-additional-properties': unknownKey,
  'unevaluated-property': unknownKey,
  'invalid-property-name': ({ schema, data }) =>
    `The key ${describeValue(String(data.property))} does not match ${describeValue(schema.propertyNames ?? true)}.`,
  'invalid-data': () => notAmong([]),
  'multiple-one-of': () => 'Fits more than one variant, and must fit exactly one.',
  not: forbidden,
  ref: ({ data }) => `Cannot be checked: ${describeValue(String(data.ref))} is not in the schema.`,
};

/** A validator's error in plain words, to stand beside its field. */
export function wordError({ code, data, message }: JsonError, value: Json): string {
  const schema = data.schema as JsonObject;
  const name = String(code).replace(/-error$/, '');
  if (!name.startsWith('format')) return WORDING[name]?.({ schema, value, data }) ?? message;
  const { words, picker } = formatNamed(String(schema.format));
  return picker ? `Must be a valid value written as ${words}.` : `Must be a valid ${words}.`;
}
