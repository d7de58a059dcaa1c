import type { Json } from '../json/json.ts';
import { type Returned, type ReturnKind, resultValue } from '../model/call.ts';
import { partsOf, unionsOf, valuesOf } from './parts.ts';

function namesStringType(schema: Json): boolean {
  const parts = partsOf(schema, [schema]);
  const branches = partsOf(schema, unionsOf(parts).flat());
  return valuesOf([...parts, ...branches], 'type')
    .flat()
    .includes('string');
}

/**
 * The value that is validated against an output schema. A tool that returned the string "42" did not return
 * a number.
 */
export function valueForSchema(schema: Json, result: Returned, returnKind: ReturnKind | undefined): Json {
  const value = returnKind === 'string' && namesStringType(schema) ? undefined : resultValue(result);
  return value === undefined ? result.text : value;
}
