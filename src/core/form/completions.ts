import { findNodeAtLocation, getLocation, getNodeValue } from 'jsonc-parser';
import { exportJson } from '../export/export-json.ts';
import type { Json, JsonPath } from '../json/json.ts';
import { extraModel, itemModel } from '../schema/children.ts';
import { describeType } from '../schema/describe.ts';
import type { Model } from '../schema/model.ts';
import { valuesOf } from '../schema/parts.ts';
import { propertiesOf } from '../schema/properties.ts';
import type { Shape } from '../schema/shape.ts';
import { asList, childOf, isSameJson } from '../schema/values.ts';
import { constantOf } from '../schema/variant-names.ts';
import { syntaxTreeOf } from './json-text.ts';

export interface Suggestion {
  label: string;
  insert: string;
  detail?: string;
  description?: string;
}

const MAX_MODELS = 100;

/** The variants that the tags typed so far have not ruled out. */
function openShapes(models: Model[], value: Json | undefined): Shape[] {
  const shapes = models.slice(0, MAX_MODELS).flatMap((model) => model.variants);
  const open = shapes.filter((shape) =>
    propertiesOf(shape, undefined).every(({ key, model }) => {
      const [tag, typed] = [constantOf(model), childOf(value, key)];
      return !tag || typed === undefined || isSameJson(tag.value, typed);
    }),
  );
  return open.length > 0 ? open : shapes;
}

function modelsAt(models: Model[], value: Json | undefined, [step, ...rest]: JsonPath): Model[] {
  if (step === undefined) return models;
  const children = openShapes(models, value).flatMap((shape) => {
    if (typeof step === 'number') return shape.kind === 'array' ? itemModel(shape, step) : [];
    return propertiesOf(shape, undefined).find(({ key }) => key === step)?.model ?? extraModel(shape);
  });
  return modelsAt(children, childOf(value, step), rest);
}

function valueSuggestions(model: Model): Suggestion[] {
  const offer = (value: Json, detail?: string): Suggestion => ({
    label: JSON.stringify(value),
    insert: exportJson(value),
    detail,
  });
  return [
    ...model.variants.flatMap(({ options }) => options.map(({ value, title }) => offer(value, title))),
    ...valuesOf(model.parts, 'examples')
      .flatMap(asList)
      .map((value) => offer(value, 'example')),
    ...(model.nullable ? [offer(null)] : []),
    ...(model.default === undefined ? [] : [offer(model.default, 'default')]),
  ];
}

/** The keys or values that the schema offers at a place in JSON text, which may be incomplete. */
export function suggestAt(model: Model, text: string, offset: number): Suggestion[] {
  const { path, isAtPropertyKey } = getLocation(text, offset);
  const tree = syntaxTreeOf(text);
  const value: Json | undefined = tree && getNodeValue(tree);
  const distinct = (all: Suggestion[]): Suggestion[] => [
    ...new Map(all.map((one) => [one.label, one])).values(),
  ];
  if (!isAtPropertyKey) return distinct(modelsAt([model], value, path).flatMap(valueSuggestions));

  const objectPath = path.slice(0, -1);
  const node = tree && findNodeAtLocation(tree, objectPath);
  const object: Json | undefined = node && getNodeValue(node);
  const properties = openShapes(modelsAt([model], value, objectPath), object)
    .flatMap((shape) => propertiesOf(shape, undefined))
    .filter(({ key }) => childOf(object, key) === undefined);
  return distinct(
    properties.map(({ key, required, model: child }) => ({
      label: JSON.stringify(key),
      insert: `${exportJson(key)}: `,
      detail: `${describeType(child)}${required ? ', required' : ''}`,
      description: child.description,
    })),
  );
}
