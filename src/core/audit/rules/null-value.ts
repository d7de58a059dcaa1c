import type { Json } from '../../json/json.ts';
import { readResult } from '../../model/call.ts';
import { asList } from '../../schema/values.ts';
import { writtenSchemas } from '../definition.ts';
import type { Rule } from '../rule.ts';

const holdsNull = (value: Json): boolean =>
  value === null || (typeof value === 'object' && Object.values(value).some(holdsNull));

export const nullValue: Rule = {
  id: 'null-value',
  level: 'info',
  title: 'null in a schema or result',
  why: "WebMCP allows it, but Chrome's Prompt API is reported not to.",
  fix: 'Make the key optional, and leave it out.',
  tool(tool) {
    const subschema = writtenSchemas(tool).find(
      ({ schema }) =>
        [schema.type].flat().includes('null') ||
        asList(schema.enum).includes(null) ||
        schema.default === null,
    );
    return subschema ? [{ message: 'The schema uses null.', path: subschema.path }] : [];
  },
  call({ outcome }) {
    if (outcome.status !== 'returned' || !outcome.text.includes('null')) return [];
    const { value } = readResult(outcome);
    return value && holdsNull(value) ? [{ message: 'The result holds a null.' }] : [];
  },
};
