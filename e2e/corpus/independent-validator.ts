import { Ajv } from 'ajv';
import { Ajv2020 } from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';
import { isJsonObject, type Json } from '../../src/core/json/json.ts';

/** Why Ajv, which the extension does not use, rejects a value; undefined if it accepts it. */
export function ajvObjection(schema: Json, value: Json): string | undefined {
  if (!isJsonObject(schema)) return schema === false ? 'the schema is false' : undefined;
  const { $schema, ...rules } = schema;
  const options = { strict: false, logger: false, validateSchema: false, ownProperties: true } as const;
  const isOld = /draft-0/.test(String($schema)) || JSON.stringify(schema).includes('"items":[');
  const ajv = isOld ? new Ajv(options) : new Ajv2020(options);
  addFormats(ajv);
  try {
    return ajv.validate(rules, value) ? undefined : ajv.errorsText();
  } catch (error) {
    return `Ajv cannot compile the schema: ${(error as Error).message}`;
  }
}
