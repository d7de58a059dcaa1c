import type { Json } from '../core/json.ts';
import type { Validation } from '../core/schema/validate.ts';

export async function validateValue(schema: Json, value: Json): Promise<Validation> {
  return (await import('../core/schema/validate.ts')).validate(schema, value);
}
