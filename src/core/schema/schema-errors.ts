import { isJsonObject, type Json, type JsonObject, type JsonPath, toPointer } from '../json/json.ts';
import { describeError } from '../text/format.ts';
import { compile } from './compile.ts';
import { partsOf } from './parts.ts';
import { pathsOfPointer } from './pointers.ts';
import { resolveReference } from './references.ts';
import { typeOf } from './values.ts';
import { type Subschema, walkSchema } from './walk.ts';

export interface SchemaError {
  /** Where it is in the schema. */
  path: JsonPath;
  message: string;
}

function referenceError(root: Json, schema: JsonObject): string | undefined {
  const target = resolveReference(root, schema);
  const reference = JSON.stringify(schema.$ref);
  if (target === undefined) {
    return typeof schema.$ref === 'string' && !schema.$ref.startsWith('#')
      ? `${reference} is outside this schema, and is never fetched.`
      : `${reference} points to nothing in this schema.`;
  }
  return partsOf(root, [target]).includes(schema)
    ? `${reference} leads back to itself without end.`
    : undefined;
}

function errorsInSubschema(root: Json, { schema, path }: Subschema): SchemaError[] {
  if (typeof schema === 'boolean') return [];
  if (!isJsonObject(schema)) {
    return [{ path, message: `A schema must be an object or a boolean, not ${typeOf(schema)}.` }];
  }
  const message = schema.$ref === undefined ? undefined : referenceError(root, schema);
  return message ? [{ path: [...path, '$ref'], message }] : [];
}

function keywordErrors(schema: Json): SchemaError[] {
  return (compile(schema).schemaErrors ?? []).map(({ data, message }) => ({
    path: pathsOfPointer(schema, data.pointer)[0],
    message: String(data.message ?? message),
  }));
}

/** What is malformed in a schema. No pattern of the page's is run, so this is safe on any thread. */
export function findSchemaErrors(schema: Json): SchemaError[] {
  const schemaErrors = walkSchema(schema).flatMap((subschema) => errorsInSubschema(schema, subschema));
  const named = new Set(schemaErrors.map(({ path }) => toPointer(path)));
  try {
    // The library checks only some references, and is wrong about escaped ones.
    const others = keywordErrors(schema).filter(
      ({ path }) => path.at(-1) !== '$ref' && !named.has(toPointer(path)),
    );
    return [...schemaErrors, ...others];
  } catch (error) {
    return schemaErrors.length > 0
      ? schemaErrors
      : [{ path: [], message: `It cannot be read: ${describeError(error)}` }];
  }
}
