import { isConditional, type Property } from '../schema/properties.ts';
import type { Shape } from '../schema/shape.ts';
import { isSameJson } from '../schema/values.ts';
import { currentProperties, followConditions } from './conditional.ts';
import { type FieldValue, isBlank, isOmitted, membersOf, OMITTED } from './entry.ts';
import { valueOfEntry } from './read-entry.ts';
import { seedShape } from './seed.ts';

/** A new key goes where the schema has it, so the payload does not depend on the order of typing. */
export function withProperty(
  object: FieldValue,
  properties: Property[],
  key: string,
  entry: FieldValue,
): FieldValue {
  const members = membersOf(object);
  const index = members.findIndex((member) => member.key === key && !member.added);
  const isForgotten = isOmitted(entry) && entry.variant === undefined;
  const replacement = isForgotten ? [] : [{ key, entry }];
  if (index >= 0) return { kind: 'object', members: members.toSpliced(index, 1, ...replacement) };

  const keys = properties.map((property) => property.key);
  const earlier = new Set(keys.slice(0, keys.indexOf(key)));
  const insertAt = members.findLastIndex((member) => earlier.has(member.key)) + 1;
  return { kind: 'object', members: members.toSpliced(insertAt, 0, ...replacement) };
}

/** Typing in a field of an omitted object adds the object, and erasing its last value omits it again. */
export function editProperty(
  shape: Shape,
  object: FieldValue,
  key: string,
  entry: FieldValue,
  required: boolean,
): FieldValue {
  const base = object.kind === 'object' ? object : seedShape(shape);
  const edited = withProperty(base, currentProperties(shape, base), key, entry);
  const next = isConditional(shape) ? followConditions(shape, base, edited, key) : edited;
  // A variant that was picked stays, or its fields would vanish during typing.
  const mayGo =
    !required && object.kind === 'object' && object.variant === undefined && !next.inactiveMembers;
  const isErased = mayGo && isBlank(entry) && entry.variant === undefined;
  return isErased && isSameJson(valueOfEntry(next), valueOfEntry(seedShape(shape))) ? OMITTED : next;
}
