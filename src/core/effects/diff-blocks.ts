import { type Block, linesOf } from './block.ts';

/** Two readings of one block. */
export interface Pair<Node> {
  before: Block<Node>;
  after: Block<Node>;
}

/** A child of a block that both readings have. */
export interface Membership<Node> {
  parent: Pair<Node>;
  child: Block<Node>;
}

export interface Difference<Node> {
  kind: 'changed' | 'added' | 'removed' | 'reordered';
  before: string;
  after: string;
  /** Where to look now. For what was removed, that is its parent. */
  node: Node;
  /** The same in later readings, even if the page builds this part anew each time. */
  spot: string;
  /** The way down to it, outermost first. */
  ancestry: Membership<Node>[];
}

/** The share of words that two rebuilt blocks must have in common to count as one. */
const LIKENESS = 0.5;
const COMPARED_CHARACTERS = 2000;

const texts = new WeakMap<object, string>();

function textOf<Node>(block: Block<Node>): string {
  const text = texts.get(block) ?? linesOf(block).join('\n');
  texts.set(block, text);
  return text;
}

export const hasContent = <Node>(block: Block<Node>): boolean =>
  block.isSkipped === true || block.text !== '' || block.children.some(hasContent);

function areAlike<Node>(before: Block<Node>, after: Block<Node>): boolean {
  const isPlain = ({ role, children }: Block<Node>): boolean => role !== 'item' && children.length === 0;
  const isList = ({ children }: Block<Node>): boolean => children.some(({ role }) => role === 'item');
  if (after.role === 'cell' || [before, after].every(isPlain) || [before, after].every(isList)) return true;
  const wordsOf = (block: Block<Node>): Set<string> =>
    new Set(textOf(block).slice(0, COMPARED_CHARACTERS).split(/\s/));
  const [old, current] = [wordsOf(before), wordsOf(after)];
  const shared = [...old].filter((word) => current.has(word)).length;
  return (2 * shared) / (old.size + current.size) >= LIKENESS;
}

/** For each child of `after`, the child of `before` that it is, or that it was built to replace. */
function matchChildren<Node>({ before, after }: Pair<Node>): Map<Block<Node>, Block<Node>> {
  const matches = new Map<Block<Node>, Block<Node>>();
  const unmatched = new Set(before.children);
  const matchBy = (keyOf: (block: Block<Node>) => unknown, fits?: typeof areAlike): void => {
    const candidates = Map.groupBy([...unmatched].reverse(), keyOf);
    for (const child of after.children) {
      const queue = matches.has(child) ? undefined : candidates.get(keyOf(child));
      const candidate = queue?.at(-1);
      if (!candidate || (fits && !fits(candidate, child))) continue;
      queue?.pop();
      matches.set(child, candidate);
      unmatched.delete(candidate);
    }
  };
  matchBy(({ node }) => node);
  // Cells are told apart by their column, not by what they hold.
  const columns = new Map(
    [before, after].flatMap(({ children }) => children.map((child, at) => [child, at])),
  );
  matchBy((block) => (block.role === 'cell' ? columns.get(block) : textOf(block)));
  matchBy((block) => (block.children.length > 0 ? textOf(block).split('\n', 1)[0] : block));
  matchBy(({ shape }) => shape.split('.', 1)[0], areAlike);
  return matches;
}

/** What a person would see to be different. A part that was rebuilt with the same text is not. */
export function diffBlocks<Node>(root: Pair<Node>, idOf: (node: Node) => number): Difference<Node>[] {
  const differences: Difference<Node>[] = [];

  function compare(pair: Pair<Node>, path: string, ancestry: Membership<Node>[]): void {
    const { before, after } = pair;
    const { node } = after;
    const spot = before.node === node ? String(idOf(node)) : path;
    if (before.text !== after.text)
      differences.push({ kind: 'changed', before: before.text, after: after.text, node, spot, ancestry });

    const matches = matchChildren(pair);
    const kept = new Set(matches.values());
    const within = (child: Block<Node>): Membership<Node>[] => [...ancestry, { parent: pair, child }];
    const ofChildren = { before: '', after: '', node, spot: `${spot}/*` };
    after.children.forEach((child, at) => {
      const old = matches.get(child);
      if (old && !child.isSkipped) compare({ before: old, after: child }, `${spot}/${at}`, within(child));
      else if (!old && textOf(child)) {
        const added = { kind: 'added', after: textOf(child), node: child.node } as const;
        differences.push({ ...ofChildren, ...added, ancestry: within(child) });
      }
    });
    for (const child of before.children) {
      if (!kept.has(child) && textOf(child))
        differences.push({ ...ofChildren, kind: 'removed', before: textOf(child), ancestry: within(child) });
    }

    const oldOrder = before.children.filter((child) => kept.has(child) && hasContent(child));
    const newOrder = after.children.flatMap((child) => matches.get(child) ?? []).filter(hasContent);
    const moved = newOrder.find((child, at) => child !== oldOrder[at]);
    if (moved) differences.push({ ...ofChildren, kind: 'reordered', ancestry: within(moved) });
  }

  compare(root, '', []);
  return differences;
}
