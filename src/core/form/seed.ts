import { isFreeForm, itemModel, tupleLength } from '../schema/children.ts';
import type { Model } from '../schema/model.ts';
import { type Property, propertiesOf } from '../schema/properties.ts';
import { boundOf, isRecursive, type Shape } from '../schema/shape.ts';
import { constantOf } from '../schema/variant-names.ts';
import { currentProperties } from './conditional.ts';
import { type FieldValue, type Member, membersOf, OMITTED, toEntry } from './entry.ts';

/** References can make a small schema require millions of values. Past this many, the rest start omitted. */
const MAX_SEEDED = 1_000;
const MAX_DEPTH = 12;
const MAX_STARTING_ITEMS = 10;

interface SeedBudget {
  left: number;
}

/** The blank value of a shape: what its controls show before anything is typed, and no more. */
export function seedShape(shape: Shape, budget: SeedBudget = { left: MAX_SEEDED }, depth = 0): FieldValue {
  const seedChild = (model: () => Model): FieldValue =>
    --budget.left < 0 || depth > MAX_DEPTH || isRecursive(model().variants[0])
      ? OMITTED
      : seedEntry(model(), budget, depth + 1);

  if (shape.kind === 'string') return toEntry('');
  if (shape.kind === 'object') {
    const seedMember = (property: Property): Member => ({
      key: property.key,
      entry: seedChild(() => property.model),
    });
    // Which conditions hold depends on the defaults of what is always there.
    const always = propertiesOf(shape, {})
      .filter(({ alwaysRequired }) => alwaysRequired)
      .map(seedMember);
    const seeded = new Map(always.map((member) => [member.key, member]));
    const members = currentProperties(shape, { kind: 'object', members: always })
      .filter(({ required }) => required)
      .map((property) => seeded.get(property.key) ?? seedMember(property));
    return { kind: 'object', members };
  }
  if (shape.kind !== 'array') return OMITTED;
  const least = isFreeForm(shape) ? 0 : (boundOf(shape, 'minItems') ?? 0);
  const length = Math.min(least, Math.max(MAX_STARTING_ITEMS, tupleLength(shape)));
  const items = Array.from({ length }, (_, index) => seedChild(() => itemModel(shape, index)));
  // An array cannot be sent with an omitted item in the middle, so all items after one are omitted too.
  const firstOmitted = items.indexOf(OMITTED);
  return { kind: 'array', items: firstOmitted < 0 ? items : items.fill(OMITTED, firstOmitted) };
}

/** How a value that must be there starts out: as its constant, its default, or blank. */
export function seedEntry(model: Model, budget?: SeedBudget, depth?: number): FieldValue {
  const constant = constantOf(model);
  if (constant) return toEntry(constant.value);
  if (model.default !== undefined) return toEntry(model.default);
  const seed = seedShape(model.variants[0], budget, depth);
  return model.variants.length > 1 ? { ...seed, variant: 0 } : seed;
}

/**
 * Updates a value for a new schema: the user's edits stay, and the old schema's defaults are replaced by the
 * new one's.
 */
export function reseed(entry: FieldValue, oldSeed: FieldValue, newSeed: FieldValue): FieldValue {
  if (entry === oldSeed) return newSeed;
  if (entry.kind !== 'object') return entry;
  const typed = entry.members.filter((member) => !membersOf(oldSeed).includes(member));
  const isSameVariant = entry.variant === newSeed.variant;
  if (!isSameVariant) return entry;
  const held = new Set(entry.members.map(({ key }) => key));
  const erased = membersOf(oldSeed).filter(({ key }) => !held.has(key));
  const decided = new Set([...typed, ...erased].map(({ key }) => key));
  const fresh = membersOf(newSeed).filter(({ key }) => !decided.has(key));
  return { ...entry, members: [...typed, ...fresh] };
}
