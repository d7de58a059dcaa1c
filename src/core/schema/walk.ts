import { isJsonObject, type Json, type JsonPath } from '../json/json.ts';

export interface Subschema {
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

/** Every subschema as written, root first. References are not followed, so each is met once. */
export function walkSchema(root: Json): Subschema[] {
  const subschemas: Subschema[] = [];
  const visit = (schema: Json, path: JsonPath, parameter?: string): void => {
    subschemas.push({ schema, path, parameter });
    if (!isJsonObject(schema)) return;
    for (const [keyword, value] of Object.entries(schema)) {
      if (SCHEMAS_OR_LISTS.has(keyword)) {
        if (!Array.isArray(value)) visit(value, [...path, keyword]);
        else for (const [index, child] of value.entries()) visit(child, [...path, keyword, index]);
      } else if ((SCHEMA_MAPS.has(keyword) || keyword === 'dependencies') && isJsonObject(value)) {
        for (const [key, child] of Object.entries(value)) {
          if (keyword === 'dependencies' && Array.isArray(child)) continue;
          visit(child, [...path, keyword, key], keyword === 'properties' ? key : undefined);
        }
      }
    }
  };
  visit(root, []);
  return subschemas;
}
