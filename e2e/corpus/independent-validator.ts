import { Ajv } from 'ajv';
import { Ajv2020 } from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';
import { isJsonObject, type Json } from '../../src/core/json/json.ts';

/** Why Ajv, which the extension does not use, rejects a value; undefined if it accepts it. */
type Checker = (value: Json) => string | undefined;

/** Throws if Ajv cannot compile the schema. */
export function ajvChecker(schema: Json): Checker {
  if (!isJsonObject(schema)) return () => (schema === false ? 'the schema is false' : undefined);
  const { $schema, ...rules } = schema;
  const options = {
    strict: false,
    logger: false,
    validateSchema: false,
    ownProperties: true,
    meta: false,
    // Otherwise it overlooks a missing key whose name is empty.
    allErrors: true,
  } as const;
  const isOld = /draft-0/.test(String($schema)) || JSON.stringify(schema).includes('"items":[');
  const ajv = isOld ? new Ajv(options) : new Ajv2020(options);
  addFormats(ajv);
  // For some form fields, Chrome puts a regular expression where the name of a format belongs.
  for (const [, source = ''] of JSON.stringify(schema).matchAll(/"format":("\^.*?\$")/g))
    ajv.addFormat(JSON.parse(source), new RegExp(JSON.parse(source)));
  const validate = ajv.compile(rules);
  return (value) => (validate(value) ? undefined : ajv.errorsText(validate.errors));
}

export function ajvObjection(schema: Json, value: Json): string | undefined {
  try {
    return ajvChecker(schema)(value);
  } catch (error) {
    return `Ajv cannot compile the schema: ${(error as Error).message}`;
  }
}
