import { readJsonText } from '../../core/form/json-text.ts';
import { isJsonObject, type Json } from '../../core/json/json.ts';
import { fillSecrets, MissingValue, type Secrets } from '../../core/suites/fill.ts';
import { readText } from '../read-text.ts';
import { UserError } from '../user-error.ts';

export function withSecrets(input: Json, secrets: Secrets): Json {
  try {
    return fillSecrets(input, secrets);
  } catch (error) {
    throw error instanceof MissingValue ? new UserError(error.message) : error;
  }
}

/** `json` is the argument, where `-` stands for standard input, and `file` is `--input`. */
export async function readInput(json: string | undefined, file: string | undefined): Promise<Json> {
  if (json !== undefined && file !== undefined)
    throw new UserError('Give the input as an argument or with --input, not both.');
  const source = json === '-' ? json : file;
  const reading = readJsonText(source === undefined ? (json ?? '{}') : await readText(source));
  if (!reading.ok) {
    const hint = source === undefined ? '\nIf the shell took the quotes away, use --input with a file.' : '';
    throw new UserError(`The input is not JSON. ${reading.reason}${hint}`);
  }
  if (!isJsonObject(reading.value))
    throw new UserError('The input must be a JSON object, such as {"query": "milk"}.');
  return reading.value;
}
