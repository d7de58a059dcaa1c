import { isJsonObject, type Json, type JsonObject } from '../json/json.ts';
import { conditionHolds } from './conditions.ts';
import { type Model, modelOf } from './model.ts';
import { onlyRequiresKeys, type Parts, partsOf, unionsOf, valuesOf } from './parts.ts';
import type { Shape } from './shape.ts';
import { asStrings, childOf, entriesOf } from './values.ts';

export interface Property {
  key: string;
  required: boolean;
  /** Required whatever the conditions. */
  alwaysRequired: boolean;
  readonly model: Model;
}

interface Branches {
  /** Conditional schemas that apply to the value. */
  active: Json[];
  /** Conditional schemas that may apply: their fields are offered, but their rules are not shown. */
  possible: Json[];
}

function dependentsOf(part: JsonObject): [string, Json][] {
  return [part.dependencies, part.dependentRequired, part.dependentSchemas].flatMap(entriesOf);
}

export function isConditional({ parts }: Shape): boolean {
  return parts.some((part) => part.if !== undefined || dependentsOf(part).length > 0);
}

const asSchema = (branch: Json): Json => (Array.isArray(branch) ? { required: branch } : branch);

/** Without a value, every branch is possible. */
function branchesOf({ root, parts }: Shape, value: JsonObject | undefined): Branches {
  const branches: Branches = { active: [], possible: [] };
  const visited = new Set(parts);
  const add = (branch: Json | undefined, applies: boolean | undefined): void => {
    if (branch === undefined || applies === false) return;
    branches[applies ? 'active' : 'possible'].push(branch);
    if (applies) for (const part of partsOf(root, [branch])) visited.add(part);
  };
  for (const part of visited) {
    if (part.if !== undefined) {
      const holds = value && conditionHolds(root, part.if, value);
      add(part.then, holds);
      add(part.else, holds === undefined ? undefined : !holds);
    }
    for (const [key, dependent] of dependentsOf(part)) add(dependent, value && Object.hasOwn(value, key));
    // A union inside a conditional branch gets no picker of its own.
    if (!parts.includes(part)) for (const branch of unionsOf([part]).flat()) add(branch, undefined);
  }
  return branches;
}

function schemasByKey(parts: Parts): Map<string, Json[]> {
  const schemas = new Map<string, Json[]>();
  for (const [key, schema] of valuesOf(parts, 'properties').flatMap(entriesOf)) {
    const earlier = schemas.get(key);
    if (earlier) earlier.push(schema);
    else schemas.set(key, [schema]);
  }
  return schemas;
}

function listProperties(shape: Shape, { active, possible }: Branches): Property[] {
  const parts = partsOf(shape.root, [...shape.parts, ...active.map(asSchema)]);
  const required = new Set(valuesOf(parts, 'required').flatMap(asStrings));
  const alwaysRequired = new Set(valuesOf(shape.parts, 'required').flatMap(asStrings));
  const schemas = schemasByKey(parts);
  for (const [key, offers] of schemasByKey(partsOf(shape.root, possible))) {
    if (!schemas.has(key)) schemas.set(key, offers.length > 1 ? [{ anyOf: offers }] : offers);
  }
  for (const key of [...required, ...keyRulesOf(shape).flat(2)]) {
    if (!schemas.has(key)) schemas.set(key, extraSchemas(shape));
  }
  return [...schemas]
    .filter(([, declared]) => !declared.includes(false))
    .map(([key, declared]) => {
      let model: Model | undefined;
      return {
        key,
        required: required.has(key),
        alwaysRequired: alwaysRequired.has(key),
        get model(): Model {
          model ??= modelOf(shape.root, declared, shape);
          return model;
        },
      };
    });
}

const latestByShape = new WeakMap<Shape, { branches: Json[]; properties: Property[] }>();

/** An object's named properties, given what it holds. The list is the same one until a condition flips. */
export function propertiesOf(shape: Shape, value: JsonObject | undefined): Property[] {
  const found = branchesOf(shape, value);
  const branches = [...found.active, null, ...found.possible];
  const latest = latestByShape.get(shape);
  if (
    latest?.branches.length === branches.length &&
    latest.branches.every((one, at) => one === branches[at])
  ) {
    return latest.properties;
  }
  const properties = listProperties(shape, found);
  latestByShape.set(shape, { branches, properties });
  return properties;
}

/** For each "one of these" rule, the sets of keys that would satisfy it. */
export function keyRulesOf({ parts }: Shape): string[][][] {
  return unionsOf(parts)
    .filter(onlyRequiresKeys)
    .map((branches) => branches.map((branch) => asStrings(childOf(branch, 'required'))));
}

/** What keys that are not named may hold. Patterns are not run here, so each one's schema is offered. */
export function extraSchemas({ parts }: Shape): Json[] {
  const offers = parts
    .flatMap((part) => [
      ...entriesOf(part.patternProperties).map(([, schema]) => schema),
      part.additionalProperties ?? part.unevaluatedProperties,
    ])
    .filter((schema) => schema === true || isJsonObject(schema));
  return offers.length > 1 ? [{ anyOf: offers }] : offers;
}

export function isClosed(shape: Shape): boolean {
  return valuesOf(shape.parts, 'additionalProperties').includes(false) && extraSchemas(shape).length === 0;
}

/** Most schemas allow other keys only by saying nothing, which is no reason to offer them. */
export function declaresExtraKeys(shape: Shape): boolean {
  return (
    extraSchemas(shape).length > 0 || (!isClosed(shape) && valuesOf(shape.parts, 'properties').length === 0)
  );
}
