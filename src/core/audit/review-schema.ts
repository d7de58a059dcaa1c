import { isJsonObject, type Json, type JsonPath } from '../json/json.ts';
import { compile } from '../schema/compile.ts';
import { findSchemaErrors, type SchemaError } from '../schema/schema-errors.ts';
import { checkAgainst } from '../schema/validate.ts';
import { asList } from '../schema/values.ts';
import { walkSchema } from '../schema/walk.ts';
import { wordError } from '../schema/wording.ts';
import { examplesIn } from './described-examples.ts';
import type { SchemaReview } from './rule.ts';

function findInvalidDefaults(root: Json): SchemaError[] {
  return walkSchema(root).flatMap(({ schema, path }) => {
    if (!isJsonObject(schema)) return [];
    const offered = asList(schema.examples).map((value, index): [JsonPath, Json] => [
      ['examples', index],
      value,
    ]);
    // Generators write `default: null` for "no default".
    if (schema.default !== undefined && schema.default !== null)
      offered.unshift([['default'], schema.default]);
    if (schema.type === 'string' && schema.pattern && typeof schema.description === 'string')
      for (const example of examplesIn(schema.description)) offered.push([['description'], example]);
    return offered.flatMap(([keywordPath, value]) => {
      const [error] = checkAgainst(compile(root), schema, value);
      if (!error) return [];
      const example = keywordPath[0] === 'description' ? `${JSON.stringify(value)}: ` : '';
      return {
        path: [...path, ...keywordPath],
        message: example + wordError(error, error.data.value as Json),
      };
    });
  });
}

/** Runs the page's patterns, so a panel calls it only through its worker. Paths are within the schema. */
export function reviewSchema(schema: Json): SchemaReview {
  const schemaErrors = findSchemaErrors(schema);
  return { schemaErrors, invalidDefaults: schemaErrors.length > 0 ? [] : findInvalidDefaults(schema) };
}
