import { itemLimit, itemModel, tupleLength } from '../schema/children.ts';
import { declaresExtraKeys, type Property } from '../schema/properties.ts';
import type { Shape } from '../schema/shape.ts';
import { currentProperties } from './conditional.ts';
import { type FieldValue, isOmitted, itemsOf, type Member, membersOf, OMITTED } from './entry.ts';
import { seedEntry, seedShape } from './seed.ts';

/** An array's rows: a tuple shows each of its positions, filled or not. */
export function itemRows(shape: Shape, entry: FieldValue): FieldValue[] {
  const held = itemsOf(entry);
  return Array.from(
    { length: Math.max(held.length, tupleLength(shape)) },
    (_, index) => held[index] ?? OMITTED,
  );
}

/** What is always required comes first. What a condition makes required stays put, so nothing jumps. */
export function propertyRows(shape: Shape, entry: FieldValue): Property[] {
  return currentProperties(shape, entry).toSorted(
    (a, b) => Number(b.alwaysRequired) - Number(a.alwaysRequired),
  );
}

/** An object's other rows: map entries, and keys that the schema does not know. */
export function extraRows(shape: Shape, entry: FieldValue): Member[] {
  const declared = new Set(currentProperties(shape, entry).map(({ key }) => key));
  return membersOf(entry).filter((one) => one.added || !(declared.has(one.key) || isOmitted(one.entry)));
}

/** The index or key of every row of an array or object. */
export function rowSteps(shape: Shape, entry: FieldValue): (string | number)[] {
  if (shape.kind === 'array') return [...itemRows(shape, entry).keys()];
  return [...currentProperties(shape, entry), ...extraRows(shape, entry)].map(({ key }) => key);
}

export function canAddRow(shape: Shape, entry: FieldValue): boolean {
  return shape.kind === 'array' ? itemRows(shape, entry).length < itemLimit(shape) : declaresExtraKeys(shape);
}

export function withNewRow(shape: Shape, entry: FieldValue): FieldValue {
  if (shape.kind === 'array') {
    const items = itemRows(shape, entry);
    return { kind: 'array', items: [...items, seedEntry(itemModel(shape, items.length))] };
  }
  const members = membersOf(entry.kind === 'object' ? entry : seedShape(shape));
  return {
    kind: 'object',
    members: [...members, { key: '', entry: OMITTED, added: true }],
    inactiveMembers: entry.inactiveMembers,
  };
}
