import type { Json, JsonObject } from '../json/json.ts';
import { type Returned, type ReturnKind, readResult } from '../model/call.ts';
import { partsOf, unionsOf, valuesOf } from './parts.ts';

function namesStringType(schema: Json): boolean {
  const parts = partsOf(schema, [schema]);
  const branches = partsOf(schema, unionsOf(parts).flat());
  return valuesOf([...parts, ...branches], 'type')
    .flat()
    .includes('string');
}

import { childOf, valueAt } from './values.ts';

/** A schema may describe the envelope itself, and not the value in it. */
function describesEnvelope(schema: Json, { structuredContent }: JsonObject): boolean {
  return valuesOf(partsOf(schema, [schema]), 'properties').some(
    (properties) =>
      childOf(properties, 'structuredContent') !== undefined ||
      (structuredContent === undefined &&
        valueAt(properties, ['content', 'items', 'properties', 'text']) !== undefined),
  );
}

/** What an output schema is held against. A tool that returned the string "42" did not return a number. */
export function valueForSchema(schema: Json, result: Returned, returnKind: ReturnKind | undefined): Json {
  const { text, value, envelope } = readResult(result);
  if (returnKind === 'string' && namesStringType(schema)) return result.text;
  if (!envelope) return value;
  if (describesEnvelope(schema, envelope)) return envelope;
  const isOnlyText = envelope.structuredContent === undefined && value !== envelope;
  return isOnlyText && namesStringType(schema) ? text : value;
}
