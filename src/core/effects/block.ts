/**
 * A piece of a page that stands on its own line or in its own box, with the text that a person sees in it.
 * `Node` is whatever tells one element from another.
 */
export interface Block<Node> {
  node: Node;
  /** Blocks that are made alike, as the items of a list are, have the same shape. */
  shape: string;
  /** An `item` is marked up as part of a list. A `cell` and a `control` never are, however many there are. */
  role?: 'item' | 'cell' | 'control';
  /** Its own text, without that of its children. A control's is its value. */
  text: string;
  children: Block<Node>[];
  /** Known not to have changed, and so not read. */
  isSkipped?: boolean;
}

/** What a check box or a radio button shows. */
export const [CHECKED, UNCHECKED] = ['checked', 'unchecked'];

/** A block and all within it, in the page's order. */
export function flatten<Node>(block: Block<Node>, into: Block<Node>[] = []): Block<Node>[] {
  into.push(block);
  for (const child of block.children) flatten(child, into);
  return into;
}

/** An empty box is left out, as an empty field is. */
export function linesOf<Node>(block: Block<Node>): string[] {
  return flatten(block)
    .filter(({ role, text }) => text !== '' && !(role === 'control' && text === UNCHECKED))
    .map(({ text }) => text);
}
