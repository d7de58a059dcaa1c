import { isJsonObject, type Json, type JsonObject, type JsonPath } from '../json.ts';

export interface SchemaPlace {
  /** Whatever stands where a schema belongs; a malformed schema may have anything there. */
  schema: Json;
  path: JsonPath;
  /** Set where this is the schema of a named parameter. */
  parameter?: string;
}

const SCHEMA_MAPS = new Set(['properties', 'patternProperties', 'dependentSchemas', '$defs', 'definitions']);
const SCHEMAS_OR_LISTS = new Set([
  ...['items', 'prefixItems', 'additionalItems', 'unevaluatedItems', 'contains'],
  ...['additionalProperties', 'unevaluatedProperties', 'propertyNames'],
  ...['allOf', 'anyOf', 'oneOf', 'not', 'if', 'then', 'else'],
]);

function* childrenOf(schema: JsonObject, path: JsonPath): Generator<SchemaPlace> {
  for (const [keyword, value] of Object.entries(schema)) {
    if (SCHEMAS_OR_LISTS.has(keyword)) {
      if (!Array.isArray(value)) yield { schema: value, path: [...path, keyword] };
      else yield* value.map((child, index) => ({ schema: child, path: [...path, keyword, index] }));
    } else if ((SCHEMA_MAPS.has(keyword) || keyword === 'dependencies') && isJsonObject(value)) {
      for (const [key, child] of Object.entries(value)) {
        if (keyword === 'dependencies' && Array.isArray(child)) continue;
        yield {
          schema: child,
          path: [...path, keyword, key],
          ...(keyword === 'properties' && { parameter: key }),
        };
      }
    }
  }
}

/** Every subschema as written, root first. References are not followed, so each is met once. */
export function walkSchema(root: Json): SchemaPlace[] {
  const places: SchemaPlace[] = [];
  const visit = (place: SchemaPlace): void => {
    places.push(place);
    if (isJsonObject(place.schema)) for (const child of childrenOf(place.schema, place.path)) visit(child);
  };
  visit({ schema: root, path: [] });
  return places;
}
