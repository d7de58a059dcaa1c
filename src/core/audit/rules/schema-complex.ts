import { writtenSchemas } from '../definition.ts';
import type { Rule } from '../rule.ts';

const COMPOSITION = ['anyOf', 'oneOf', 'allOf', 'not', 'if', '$ref'];
const MAX_DEPTH = 3;

export const schemaComplex: Rule = {
  id: 'schema-complex',
  level: 'info',
  title: 'Schema that some agents simplify',
  why: 'It is legal, but some agents drop unions and references, and models fill deep objects less reliably.',
  fix: 'Prefer flat parameters, or one tool for each variant.',
  tool(tool) {
    // One note a tool is enough.
    for (const { schema, path } of writtenSchemas(tool)) {
      const keyword = COMPOSITION.find((one) => one in schema);
      if (keyword) return [{ message: `It uses ${keyword}.`, path: [...path, keyword] }];
      if (path.filter((step) => step === 'properties').length > MAX_DEPTH)
        return [{ message: `Its objects nest more than ${MAX_DEPTH} deep.`, path }];
    }
    return [];
  },
};
