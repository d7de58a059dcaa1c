import { isJsonObject } from '../../json/json.ts';
import { asStrings, childOf, entriesOf } from '../../schema/values.ts';
import { isUnderCondition, MAX_PARTS, withBranches, writtenSchemas } from '../definition.ts';
import { quoteAll, type Rule } from '../rule.ts';

const COMBINED = new Set<unknown>(['allOf', 'anyOf', 'oneOf', '$defs', 'definitions']);

export const requiredUndefined: Rule = {
  id: 'required-undefined',
  level: 'warning',
  title: 'A required parameter is not defined',
  why: 'The model must send a key that it is told nothing about. Often it was renamed in one place only.',
  fix: 'Define it under properties, or take it out of required.',
  tool(tool) {
    const subschemas = writtenSchemas(tool);
    const root = tool.inputSchema ?? null;
    const everywhere = new Set(
      subschemas.flatMap(({ schema }) => entriesOf(schema.properties).map(([key]) => key)),
    );
    return subschemas.flatMap(({ schema, path }) => {
      const required = asStrings(schema.required);
      if (required.length === 0) return [];
      const parts = withBranches(root, schema);
      if (parts.some((part) => part.patternProperties || isJsonObject(part.additionalProperties))) return [];
      // A branch, a condition or a shared definition may require properties that the schema using it declares.
      const leans = isUnderCondition(path) || COMBINED.has(path.at(-2)) || parts.length === MAX_PARTS;
      const isDefined = (key: string): boolean =>
        leans ? everywhere.has(key) : parts.some(({ properties }) => childOf(properties, key) !== undefined);
      return required.flatMap((key, index) =>
        isDefined(key)
          ? []
          : {
              message: 'No property has this name.',
              path: [...path, 'required', index],
              quote: quoteAll(key),
            },
      );
    });
  },
};
