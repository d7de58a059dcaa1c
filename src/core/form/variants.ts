import { itemModel } from '../schema/children.ts';
import type { Model } from '../schema/model.ts';
import { propertiesOf } from '../schema/properties.ts';
import type { Shape } from '../schema/shape.ts';
import { constantOf } from '../schema/variant-names.ts';
import { canShow } from './controls.ts';
import { type FieldValue, isBlank, isOmitted, itemsOf, OMITTED, sentMembers, toEntry } from './entry.ts';
import { readNumber } from './exact-number.ts';
import { withProperty } from './members.ts';
import { valueOfEntry, writeEntry } from './read-entry.ts';
import { seedShape } from './seed.ts';

const anyCanShow = (model: Model, entry: FieldValue): boolean =>
  model.variants.some((shape) => canShow(shape, entry));

/**
 * 0 if an entry fits a shape, and higher the worse it fits. A wrong tag counts most, then missing or unknown
 * keys.
 */
function mismatchScore(shape: Shape, entry: FieldValue): number {
  if (!canShow(shape, entry)) return Infinity;
  if (shape.kind === 'any') return 1_000;
  if (shape.kind === 'integer') return isOmitted(entry) || Number.isInteger(valueOfEntry(entry)) ? 0 : 1;
  if (shape.kind === 'array')
    return itemsOf(entry).filter((item, at) => !anyCanShow(itemModel(shape, at), item)).length;
  if (entry.kind !== 'object') return 0;

  const unknown = new Map(sentMembers(entry).map((member) => [member.key, member.entry]));
  let total = 0;
  for (const property of propertiesOf(shape, undefined)) {
    const child = unknown.get(property.key);
    unknown.delete(property.key);
    if (!child) total += property.required ? 1 : 0;
    else if (!anyCanShow(property.model, child)) total += constantOf(property.model) ? 100 : 3;
  }
  return total + 2 * unknown.size;
}

/** The variant that was picked, or else the one that suits the entry best. */
export function variantOf(model: Model, entry: FieldValue): { index: number; shape: Shape } {
  const { variants } = model;
  if (variants.length === 1) return { index: 0, shape: variants[0] };
  const picked = variants[entry.variant ?? -1];
  const invalidDefaults = variants.map((shape) =>
    picked && canShow(picked, entry) ? Number(shape !== picked) : mismatchScore(shape, entry),
  );
  const index = invalidDefaults.indexOf(Math.min(...invalidDefaults));
  return { index, shape: variants[index] ?? variants[0] };
}

const fieldOf = (entry: FieldValue, key: string): FieldValue =>
  sentMembers(entry).find((member) => member.key === key)?.entry ?? OMITTED;

const isSameField = (a: FieldValue, b: FieldValue): boolean =>
  (isBlank(a) && isBlank(b)) || writeEntry(a) === writeEntry(b);

/** Copies into `target` the fields of `source` that `wants` picks and that the shape can show. */
function withSharedFields(
  shape: Shape,
  target: FieldValue,
  source: FieldValue,
  wants: (key: string) => boolean,
): FieldValue {
  const properties = propertiesOf(shape, undefined);
  const filled = properties.reduce((object, { key, model, required }) => {
    if (constantOf(model) || !wants(key)) return object;
    const field = fieldOf(source, key);
    const blank = required ? seedShape(model.variants[0]) : OMITTED;
    const next = isBlank(field) ? blank : field;
    return anyCanShow(model, next) ? withProperty(object, properties, key, next) : object;
  }, target);
  return { ...target, ...filled };
}

/** A variant's first value: what was typed for the others and means the same here. */
function carryOver(entry: FieldValue, others: FieldValue[], shape: Shape, required: boolean): FieldValue {
  if ((entry.kind === 'string' || entry.kind === 'number') && entry.text !== '') {
    const isNumeric = shape.kind === 'number' || shape.kind === 'integer';
    if (shape.kind === 'string') return toEntry(entry.text);
    if (isNumeric && readNumber(entry.text).ok) return { kind: 'number', text: entry.text };
  }
  const [only, second] = shape.options;
  if (only && !second) return toEntry(only.value);
  if (shape.kind !== 'object') return required ? seedShape(shape) : OMITTED;
  return [...others, entry].reduce(
    (carried, source) => withSharedFields(shape, carried, source, (key) => !isBlank(fieldOf(source, key))),
    seedShape(shape),
  );
}

/** Repeats the edits from `before` to `after` in another variant, in the fields that held the same there. */
function followEdits(shape: Shape, kept: FieldValue, before: FieldValue, after: FieldValue): FieldValue {
  if (kept.kind !== 'object' || after.kind !== 'object') return kept;
  return withSharedFields(shape, kept, after, (key) => {
    const old = fieldOf(before, key);
    return !isSameField(old, fieldOf(after, key)) && isSameField(old, fieldOf(kept, key));
  });
}

/** Only the chosen variant is sent. The previous one's value is kept, and restored if it is chosen again. */
export function switchVariant(model: Model, entry: FieldValue, index: number, required: boolean): FieldValue {
  const { inactiveVariants: earlier = {}, ...left } = entry;
  const shapeAt = (at: number): Shape => model.variants[at] ?? model.variants[0];
  const leftIndex = variantOf(model, entry).index;
  const kept: Record<number, FieldValue> = {};
  for (const [at, value] of Object.entries(earlier))
    kept[Number(at)] = followEdits(shapeAt(Number(at)), value, earlier[leftIndex] ?? OMITTED, left);
  if (!isOmitted(entry)) kept[leftIndex] = left;
  const held = kept[index] ?? OMITTED;
  const next = isOmitted(held) ? carryOver(entry, Object.values(kept), shapeAt(index), required) : held;
  return { ...next, variant: index, inactiveVariants: { ...kept, [index]: next } };
}
