import { isJsonObject } from '../json/json.ts';
import { isConditional, type Property, propertiesOf } from '../schema/properties.ts';
import type { Shape } from '../schema/shape.ts';
import { type FieldValue, isOmitted, membersOf } from './entry.ts';
import { readEntry } from './read-entry.ts';

/** Hiding one field can hide others. This limits the rounds, for conditions that never settle. */
const MAX_ROUNDS = 5;

/** The properties to show for what an object holds now. */
export function currentProperties(shape: Shape, entry: FieldValue): Property[] {
  const value = isConditional(shape) ? readEntry(entry).value : {};
  return propertiesOf(shape, isJsonObject(value) ? value : {});
}

/**
 * Applies conditions after an edit of `key`. A hidden field's value leaves the payload, and is restored when
 * the field shows again.
 */
export function followConditions(
  shape: Shape,
  before: FieldValue,
  edited: FieldValue,
  key: string,
): FieldValue {
  const keysOf = (entry: FieldValue): Set<string> =>
    new Set(currentProperties(shape, entry).map((property) => property.key));
  const wereShown = keysOf(before);
  let members = membersOf(edited);
  let inactiveMembers = before.inactiveMembers ?? [];
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const shown = keysOf({ kind: 'object', members });
    const going = members.filter(
      (one) => !one.added && one.key !== key && wereShown.has(one.key) && !shown.has(one.key),
    );
    const coming = inactiveMembers.filter(
      (one) => shown.has(one.key) && !members.some((held) => held.key === one.key),
    );
    if (going.length + coming.length === 0) break;
    members = [...members.filter((one) => !going.includes(one)), ...coming];
    inactiveMembers = [
      ...going.filter((one) => !isOmitted(one.entry)),
      ...inactiveMembers.filter((one) => !coming.includes(one)),
    ];
  }
  return { kind: 'object', members, ...(inactiveMembers.length > 0 && { inactiveMembers }) };
}
