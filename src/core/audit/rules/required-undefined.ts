import { isJsonObject, type JsonObject } from '../../json.ts';
import { asStrings, entriesOf } from '../../schema/values.ts';
import { isConditional, withBranches, writtenSchemas } from '../definition.ts';
import { quoteAll, type Rule } from '../rule.ts';

const COMBINED = new Set<unknown>(['allOf', 'anyOf', 'oneOf', '$defs', 'definitions']);

const keysOf = (schemas: readonly JsonObject[]): Set<string> =>
  new Set(schemas.flatMap(({ properties }) => entriesOf(properties).map(([key]) => key)));

export const requiredUndefined: Rule = {
  id: 'required-undefined',
  level: 'warning',
  title: 'A required parameter is not defined',
  why: 'The model must send a key that it is told nothing about. Often it was renamed in one place only.',
  fix: 'Define it under properties, or take it out of required.',
  tool(tool) {
    const places = writtenSchemas(tool);
    const root = tool.inputSchema ?? null;
    const everywhere = keysOf(places.map(({ schema }) => schema));
    return places.flatMap(({ schema, path }) => {
      const required = asStrings(schema.required);
      if (required.length === 0) return [];
      const parts = withBranches(root, [schema]);
      if (parts.some((part) => part.patternProperties || isJsonObject(part.additionalProperties))) return [];
      // A branch, a condition or a shared definition may lean on properties that stand beside its user.
      const leans = isConditional(path) || COMBINED.has(path.at(-2));
      const defined = leans ? everywhere : keysOf(parts);
      return required.flatMap((key, index) =>
        defined.has(key)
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
