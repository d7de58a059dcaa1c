import { compileSchema } from 'json-schema-library';
import type { Json, JsonObject, JsonPath } from '../json.ts';

export interface InputIssue {
  path: JsonPath;
  message: string;
}

export interface Validation {
  issues: InputIssue[];
  faults: InputIssue[];
}

export function validate(schema: Json, value: Json): Validation {
  const node = compileSchema(schema as JsonObject);
  const toIssue = (error: { message: string; data: { pointer: string } }): InputIssue => ({
    path: error.data.pointer.split('/').slice(1),
    message: error.message,
  });
  return { issues: node.validate(value).errors.map(toIssue), faults: (node.schemaErrors ?? []).map(toIssue) };
}
