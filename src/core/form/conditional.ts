import { isJsonObject } from '../json/json.ts';
import { isConditional, type Property, propertiesOf } from '../schema/properties.ts';
import type { Shape } from '../schema/shape.ts';
import { type FieldValue, isOmitted, membersOf } from './entry.ts';
import { readEntry } from './read-entry.ts';

/** One field's going can take others with it. Conditions that never settle are left after this many rounds. */
const MAX_ROUNDS = 5;

/** The properties to show for what an object holds now. */
export function currentProperties(shape: Shape, entry: FieldValue): Property[] {
  const value = isConditional(shape) ? readEntry(entry).value : {};
  return propertiesOf(shape, isJsonObject(value) ? value : {});
}

/** After an edit of `key`: what a condition took off the form leaves the payload, and returns with its field. */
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
