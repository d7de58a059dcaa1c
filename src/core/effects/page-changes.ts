import type { Block } from './block.ts';
import { type Difference, hasContent, type Membership, type Pair } from './diff-blocks.ts';
import { EFFECT_LIMITS } from './limits.ts';
import { excerpts } from './split-change.ts';

interface Placed {
  /** What places it on the page, widest first: `['Oat milk', 'Reorder at']`. */
  place: string[];
  /** Names its element to the document that reported it. */
  target: number;
}

/** Text or a control's value. `before` is empty for what appeared, and `after` for what went. */
export interface TextChange extends Placed {
  kind: 'text' | 'control';
  /** A line for each block. A long text is cut, with `…` at the cut. */
  before: string;
  after: string;
}

export interface ListChange extends Placed {
  kind: 'list';
  itemsBefore: number;
  itemsAfter: number;
  added: number;
  removed: number;
  changed: number;
  isReordered: boolean;
  /** The first few. */
  details: TextChange[];
}

export type PageChange = TextChange | ListChange;

export type Locate<Node> = (node: Node) => Placed & { isControl: boolean };

/** How many children must differ to make one line: fewer where the markup says that they are a list. */
const MIN_ITEMS = 3;
const MIN_LOOK_ALIKES = 5;

function isList<Node>(members: Membership<Node>[]): boolean {
  const children = [...new Set(members.map(({ child }) => child))];
  if (children.filter(({ role }) => role === 'item').length >= MIN_ITEMS) return true;
  const plain = children.filter(({ role }) => !role);
  return [...Map.groupBy(plain, ({ shape }) => shape).values()].some(
    ({ length }) => length >= MIN_LOOK_ALIKES,
  );
}

function toTextChange<Node>(difference: Difference<Node>, locate: Locate<Node>): TextChange {
  const { isControl, ...placed } = locate(difference.node);
  return {
    kind: isControl && difference.kind === 'changed' ? 'control' : 'text',
    ...placed,
    ...excerpts(difference.before, difference.after, EFFECT_LIMITS.textSize),
  };
}

function toListChange<Node>(list: Pair<Node>, inside: Difference<Node>[], locate: Locate<Node>): ListChange {
  const { place, target } = locate(list.after.node);
  const count = ({ children }: Block<Node>): number => children.filter(hasContent).length;
  const byFate = Map.groupBy(inside, ({ kind, ancestry }) =>
    ancestry.at(-1)?.parent === list ? kind : 'changed',
  );
  const itemOf = ({ ancestry }: Difference<Node>): unknown =>
    ancestry.find(({ parent }) => parent === list)?.child;
  return {
    kind: 'list',
    place,
    target,
    itemsBefore: count(list.before),
    itemsAfter: count(list.after),
    added: byFate.get('added')?.length ?? 0,
    removed: byFate.get('removed')?.length ?? 0,
    changed: new Set(byFate.get('changed')?.map(itemOf)).size,
    isReordered: byFate.has('reordered'),
    details: inside
      .filter(({ kind }) => kind !== 'reordered')
      .slice(0, EFFECT_LIMITS.listDetails)
      .map((difference) => toTextChange(difference, locate)),
  };
}

/** One change for each difference, but one for all those in a list of which several items differ. */
export function groupChanges<Node>(
  differences: Difference<Node>[],
  locate: Locate<Node>,
): { changes: PageChange[]; more: number } {
  const byParent = Map.groupBy(
    differences.flatMap(({ ancestry }) => ancestry),
    ({ parent }) => parent,
  );
  const lists = new Set([...byParent].filter(([, members]) => isList(members)).map(([parent]) => parent));
  for (const { kind, ancestry } of differences) {
    const parent = ancestry.at(-1)?.parent;
    if (kind === 'reordered' && parent) lists.add(parent);
  }
  const groups = [
    ...Map.groupBy(
      differences,
      (difference) => difference.ancestry.find(({ parent }) => lists.has(parent))?.parent ?? difference,
    ),
  ];
  const changes = groups
    .slice(0, EFFECT_LIMITS.changes)
    .map(([subject, inside]) =>
      'kind' in subject ? toTextChange(subject, locate) : toListChange(subject, inside, locate),
    );
  return { changes, more: groups.length - changes.length };
}
