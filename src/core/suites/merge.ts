import type { Json } from '../json/json.ts';
import { isSameJson } from '../schema/values.ts';
import type { SiteData, Step, StoredSuite } from './suite.ts';

export class EditConflict extends Error {
  constructor() {
    super('Another panel has changed this meanwhile.');
  }
}

type Merge<Value> = (base: Value, mine: Value, theirs: Value) => Value;

export const isSame = (a: unknown, b: unknown): boolean => isSameJson(a as Json, b as Json);

function mergeValue<Value>(
  base: Value,
  mine: Value,
  theirs: Value,
  inner?: Merge<NonNullable<Value>>,
): Value {
  if (isSame(base, mine)) return theirs;
  if (isSame(base, theirs) || isSame(mine, theirs)) return mine;
  if (inner && base && mine && theirs) return inner(base, mine, theirs);
  throw new EditConflict();
}

function mergeFields<Value extends object>(base: Value, mine: Value, theirs: Value): Value {
  const keys = Object.keys({ ...base, ...mine, ...theirs }) as (keyof Value)[];
  const merged = keys.map((key) => [key, mergeValue(base[key], mine[key], theirs[key])]);
  return Object.fromEntries(merged.filter(([, value]) => value !== undefined));
}

function mergeList<Item extends { id: string }>(
  base: Item[],
  mine: Item[],
  theirs: Item[],
  inner: Merge<Item>,
): Item[] {
  const byId = (list: Item[]): Map<string, Item> => new Map(list.map((item) => [item.id, item]));
  const [inBase, inMine, inTheirs] = [byId(base), byId(mine), byId(theirs)];
  const shared = (list: Item[]): string[] =>
    list.map(({ id }) => id).filter((id) => inBase.has(id) && inMine.has(id) && inTheirs.has(id));

  // The side that reordered gives the order, and each item that only the other has follows its predecessor.
  const order = mergeValue(shared(base), shared(mine), shared(theirs));
  const [leading, other] = isSame(order, shared(theirs)) ? [inTheirs, inMine] : [inMine, inTheirs];
  const ids = [...leading.keys()];
  let previous = '';
  for (const id of other.keys()) {
    if (!leading.has(id)) ids.splice(ids.indexOf(previous) + 1, 0, id);
    previous = id;
  }
  return ids.flatMap((id) => mergeValue(inBase.get(id), inMine.get(id), inTheirs.get(id), inner) ?? []);
}

const mergeSuite: Merge<StoredSuite> = (base, mine, theirs) => ({
  ...mergeFields({ ...base, steps: [] }, { ...mine, steps: [] }, { ...theirs, steps: [] }),
  steps: mergeList<Step>(base.steps, mine.steps, theirs.steps, mergeFields),
});

/** Makes to `theirs` the change that led from `base` to `mine`. Throws where both changed one thing. */
export const mergeSiteData: Merge<SiteData> = (base, mine, theirs) => {
  const has = ({ mutedRules }: SiteData, rule: string): boolean => mutedRules.includes(rule);
  const rules = [...new Set([...mine.mutedRules, ...theirs.mutedRules])].sort();
  return {
    suites: mergeList(base.suites, mine.suites, theirs.suites, mergeSuite),
    mutedRules: rules.filter((rule) => mergeValue(has(base, rule), has(mine, rule), has(theirs, rule))),
  };
};

/** Each item that is the same on both sides becomes `stub`. `inner` does likewise within one that differs. */
function trimLists<Item extends { id: string }>(
  before: Item[],
  after: Item[],
  stub: (id: string) => Item,
  inner = (was: Item, is: Item): [Item, Item] => [was, is],
): [Item[], Item[]] {
  const earlier = new Map(before.map((item) => [item.id, item]));
  const trimmed = after.map((item) => {
    const was = earlier.get(item.id);
    if (!was) return item;
    const [trimmedWas, trimmedIs] = isSame(was, item) ? [stub(item.id), stub(item.id)] : inner(was, item);
    earlier.set(item.id, trimmedWas);
    return trimmedIs;
  });
  return [[...earlier.values()], trimmed];
}

function trimSuites(before: StoredSuite, after: StoredSuite): [StoredSuite, StoredSuite] {
  const [was, is] = trimLists<Step>(before.steps, after.steps, (id) => ({
    id,
    tool: '',
    input: null,
    expect: 'success',
  }));
  const snapshot = isSame(before.snapshot, after.snapshot) && { snapshot: undefined };
  return [
    { ...before, ...snapshot, steps: was },
    { ...after, ...snapshot, steps: is },
  ];
}

/**
 * The two sides of an edit, keeping only the ids of the suites and steps that it left alone. `mergeSiteData` takes
 * those from the current record anyway, so an undo step need not hold two copies of the whole site.
 */
export function trimUnchanged(before: SiteData, after: SiteData): { before: SiteData; after: SiteData } {
  const [was, is] = trimLists(before.suites, after.suites, (id) => ({ id, name: '', steps: [] }), trimSuites);
  return { before: { ...before, suites: was }, after: { ...after, suites: is } };
}
