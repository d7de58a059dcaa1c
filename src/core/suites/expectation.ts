import type { Json, JsonObject } from '../json/json.ts';
import { mapChildren } from '../json/map-json.ts';
import { childOf, typeOf } from '../schema/values.ts';
import { escapeData, escapedMembers } from './operators.ts';
import type { Protector } from './protect.ts';

/** How much of a recorded result later runs must repeat. */
export type Strictness = 'outcome' | 'shape' | 'values';

/**
 * What some values have in common: the items of a list, or a single value. A key that some lack is not expected.
 * A list that had items must have some. Null is left open, since it often stands for a value not yet set.
 */
function shapeOf(values: Json[]): Json {
  const [type, ...otherTypes] = new Set(values.map(typeOf));
  if (!type || type === 'null' || otherTypes.length > 0) return { $any: true };
  if (type === 'array') {
    const items = (values as Json[][]).flat();
    const hasItems = (values as Json[][]).every(({ length }) => length > 0);
    return items.length > 0 ? { ...(hasItems && { $minItems: 1 }), $each: shapeOf(items) } : { $type: type };
  }
  if (type !== 'object') return { $type: type };
  const shared = mapChildren(values[0] ?? null, (_, key) => {
    const children = values.map((value) => childOf(value, key));
    return children.includes(undefined) ? undefined : shapeOf(children as Json[]);
  });
  return Object.fromEntries(escapedMembers(shared as JsonObject));
}

/** An expected result that `result` meets. Without a `protector`, its secrets are kept. */
export function expectationFor(
  result: Json,
  strictness: Strictness,
  protector?: Protector,
): Json | undefined {
  if (strictness === 'outcome') return undefined;
  const data = protector ? protector.withoutSecretKeys(result) : result;
  if (strictness === 'shape') return shapeOf([data]);
  return protector ? protector.loosen(escapeData(data)) : escapeData(data);
}
