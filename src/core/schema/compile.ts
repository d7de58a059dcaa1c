import {
  compileSchema,
  type Draft,
  draft04,
  draft06,
  draft07,
  draft2019,
  draft2020,
  type Keyword,
  settings,
} from 'json-schema-library';
import { formats } from 'json-schema-library/formats';
import { isJsonObject, type Json, type JsonObject } from '../json/json.ts';
import { CHROME_FORMATS } from './formats.ts';
import { childOf, isSameJson } from './values.ts';
import { walkSchema } from './walk.ts';

export type Compiled = ReturnType<typeof compileSchema>;

// By default the library lets a key named `_id` past `additionalProperties`.
settings.propertyBlacklist.length = 0;

/** The library keeps properties in a plain object, where `constructor` and `__proto__` mean something else. */
function withOwnProperties(keyword: Keyword): Keyword {
  if (keyword.keyword !== 'properties') return keyword;
  return {
    ...keyword,
    parse(node) {
      const errors = keyword.parse?.(node);
      if (!node.properties) return errors;
      const inherited = Object.getPrototypeOf(node.properties);
      Object.setPrototypeOf(node.properties, null);
      if (inherited !== Object.prototype) Reflect.set(node.properties, '__proto__', inherited);
      return errors;
    },
  };
}

/** The library takes a `maximum` of 0 for none. */
function withZeroMaximum(keyword: Keyword): Keyword {
  if (keyword.keyword !== 'maximum') return keyword;
  return {
    ...keyword,
    validate(input) {
      const { node, data, pointer } = input;
      return node.maximum === 0 && typeof data === 'number' && data > 0
        ? node.createError('maximum-error', { pointer, schema: node.schema, value: data })
        : keyword.validate?.(input);
    },
  };
}

/** The library compares the objects of an `enum` as text, in which the order of keys counts. */
function withUnorderedEnum(keyword: Keyword): Keyword {
  if (keyword.keyword !== 'enum') return keyword;
  return {
    ...keyword,
    validate: (input) =>
      input.node.enum?.some((option) => isSameJson(option as Json, input.data as Json))
        ? undefined
        : keyword.validate?.(input),
  };
}

/** OpenAPI's `nullable: true` lets null past every rule that stands beside it. */
function withNullable(keyword: Keyword): Keyword {
  const { validate } = keyword;
  if (!validate) return keyword;
  return {
    ...keyword,
    validate: (input) =>
      input.data === null && input.node.schema.nullable === true ? undefined : validate(input),
  };
}

function isUnicodePattern(source: string): boolean {
  try {
    return Boolean(new RegExp(source, 'u'));
  } catch {
    return false;
  }
}

/** Generators copy a JavaScript literal's source, such as `[\w-.]`, which is valid only without the `u` flag. */
function withPlainPatterns(keyword: Keyword): Keyword {
  if (keyword.keyword !== 'pattern' && keyword.keyword !== 'patternProperties') return keyword;
  return {
    ...keyword,
    parse(node) {
      const { schema } = node;
      const sources =
        keyword.keyword === 'pattern'
          ? [String(schema.pattern)]
          : Object.keys(schema.patternProperties ?? {});
      if (sources.every(isUnicodePattern)) return keyword.parse?.(node);
      node.schema = { ...schema, regexFlags: '' };
      const errors = keyword.parse?.(node);
      node.schema = schema;
      return errors;
    },
  };
}

const chromeFormats: Draft['formats'] = Object.fromEntries(
  [...CHROME_FORMATS.keys()].map((source): [string, Draft['formats'][string]] => [
    source,
    ({ node, data, pointer }) =>
      typeof data === 'string' && !new RegExp(source).test(data)
        ? node.createError('format-error', { pointer, schema: node.schema, value: data }, 'Wrong format')
        : undefined,
  ]),
);

const FORMATS_THAT_MAY_BE_EMPTY = /reference|template|^json-pointer$|^regex$/;

/** The library lets the empty string pass for any format, and that is what a required box starts as. */
function refusingEmpty(checks: Draft['formats']): Draft['formats'] {
  return Object.fromEntries(
    Object.entries(checks).map(([name, check]): [string, Draft['formats'][string]] => [
      name,
      (input) => {
        const { node, data, pointer } = input;
        return data === '' && !FORMATS_THAT_MAY_BE_EMPTY.test(name)
          ? node.createError('format-error', { pointer, schema: node.schema, value: data }, 'Wrong format')
          : check(input);
      },
    ]),
  );
}

const drafts = [draft04, draft06, draft07, draft2019, draft2020].map(
  (draft): Draft => ({
    ...draft,
    keywords: draft.keywords
      .map(withOwnProperties)
      .map(withZeroMaximum)
      .map(withPlainPatterns)
      .map(withUnorderedEnum)
      .map(withNullable),
    formats: { ...refusingEmpty({ ...draft.formats, ...formats }), ...chromeFormats },
  }),
);

/** A schema that names no draft is 2020-12, unless it spells a tuple the old way. */
function isUnmarkedDraft07(schema: Json): boolean {
  if (childOf(schema, '$schema') !== undefined) return false;
  return walkSchema(schema).some((subschema) => Array.isArray(childOf(subschema.schema, 'items')));
}

const compiledBySchema = new WeakMap<JsonObject, Compiled>();

export function compile(schema: Json): Compiled {
  if (!isJsonObject(schema)) return compileSchema(schema as boolean, { drafts });
  const compiled =
    compiledBySchema.get(schema) ??
    compileSchema(schema, { drafts, draft: isUnmarkedDraft07(schema) ? 'draft-07' : undefined });
  compiledBySchema.set(schema, compiled);
  return compiled;
}
