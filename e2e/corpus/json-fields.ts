import { controlFor } from '../../src/core/form/controls.ts';
import { OMITTED, toEntry } from '../../src/core/form/entry.ts';
import { isJsonObject, type Json, type JsonPath } from '../../src/core/json/json.ts';
import { extraModel, itemLimit, itemModel, tupleLength } from '../../src/core/schema/children.ts';
import { inputModel, type Model } from '../../src/core/schema/model.ts';
import { propertiesOf } from '../../src/core/schema/properties.ts';
import { resolveReference } from '../../src/core/schema/references.ts';
import { isRecursive, type Shape } from '../../src/core/schema/shape.ts';
import { formatPath } from '../../src/core/schema/values.ts';
import { walkSchema } from '../../src/core/schema/walk.ts';

export interface JsonField {
  place: string;
  /** The schema itself says nothing about what is inside. */
  isFreeForm: boolean;
}

/** Judged from the schema's keywords, not by asking the form, so a structure that the form missed counts against it. */
function saysNothing({ root, parts, own }: Shape): boolean {
  const isEmpty = (value: Json | undefined): boolean => Object.keys(value ?? {}).length === 0;
  const isUnionLeftShut = own.length === 0 && parts.some((part) => !isEmpty(part.anyOf ?? part.oneOf));
  const places = (isUnionLeftShut ? parts : parts.map(({ anyOf, oneOf, ...rest }) => rest)).flatMap(
    walkSchema,
  );
  const isDangling = parts.some(
    (part) => part.$ref !== undefined && resolveReference(root, part) === undefined,
  );
  return (
    !isDangling &&
    places.every(({ schema, path }) => {
      if (!isJsonObject(schema)) return typeof schema === 'boolean';
      const isTyped =
        schema.type !== undefined && ['items', 'additionalProperties'].includes(String(path.at(-1)));
      return (
        !isTyped && isEmpty(schema.properties) && schema.enum === undefined && schema.const === undefined
      );
    })
  );
}

function fieldsOf(model: Model, path: JsonPath): JsonField[] {
  return model.variants
    .filter((shape) => !isRecursive(shape))
    .flatMap((shape) => {
      const control = controlFor(shape, path.length === 0 ? toEntry({}) : OMITTED);
      if (control === 'json') return { place: formatPath(path), isFreeForm: saysNothing(shape) };
      if (control === 'list') {
        const length = Math.min(tupleLength(shape) + 1, itemLimit(shape));
        return Array.from({ length }, (_, index) =>
          fieldsOf(itemModel(shape, index), [...path, index]),
        ).flat();
      }
      if (control !== 'object') return [];
      const extra = extraModel(shape);
      return [
        ...propertiesOf(shape, undefined).flatMap(({ key, model: child }) => fieldsOf(child, [...path, key])),
        ...(extra.schemas.length > 0 ? fieldsOf(extra, [...path, '*']) : []),
      ];
    });
}

/** Every place, in every variant, where a tool's form would offer a JSON field. */
export function findJsonFields(schema: Json | undefined): JsonField[] {
  return fieldsOf(inputModel(schema), []);
}
