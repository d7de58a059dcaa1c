import { type Block, CHECKED, flatten, UNCHECKED } from '../core/effects/block.ts';
import { MASK } from '../core/model/frame.ts';
import { type Control, isPassword } from './forms.ts';

/** A page as it is, or as it was. */
export interface PageView {
  childrenOf(node: Node): Iterable<Node>;
  textOf(node: Text): string;
  isHidden(element: Element): boolean;
  isOpen(details: HTMLDetailsElement): boolean;
  valueOf(control: Control): string;
}

/** Keeps a reading to what may have changed. */
export interface Scope {
  /** Something in it may have changed. */
  touched: ReadonlySet<Node>;
  /** It came, went or moved, and so is read whole. */
  moved: ReadonlySet<Node>;
}

export const CONTROLS = 'input:not([type=hidden i]), select, textarea';

const names = (list: string): Set<string> => new Set(list.split(' '));
// By name, since an element that has left the page has no computed style.
const INLINE = names(
  'a abbr b bdi bdo cite code data del dfn em font i ins kbd label mark q s samp slot small span strong sub sup time tspan u var wbr',
);
const WITHOUT_TEXT = names(
  'script style noscript template head title iframe canvas video audio object datalist',
);
const ITEMS = names('li tr article listitem row option treeitem');
const CELLS = names('td th cell gridcell rowheader columnheader');
const MAX_DEPTH = 400;

export const isControl = (element: Element): element is Control =>
  element instanceof HTMLInputElement ||
  element instanceof HTMLSelectElement ||
  element instanceof HTMLTextAreaElement;

const squeeze = (text: string): string => text.replace(/\s+/g, ' ').trim();

/** What a control shows. A password is `MASK`. */
function shownValue(control: Control): string {
  if (control instanceof HTMLSelectElement)
    return [...control.selectedOptions].map(({ label }) => label).join(', ');
  if (control instanceof HTMLInputElement && (control.type === 'checkbox' || control.type === 'radio'))
    return control.checked ? CHECKED : UNCHECKED;
  return control.value && isPassword(control) ? MASK : control.value;
}

export const PRESENT: PageView = {
  childrenOf: (node) => node.childNodes,
  textOf: (node) => node.data,
  isHidden: (element) =>
    !element.checkVisibility({ visibilityProperty: true }) &&
    getComputedStyle(element).display !== 'contents',
  isOpen: (details) => details.open,
  valueOf: shownValue,
};

function blockFor(node: Element): Block<Element> {
  const name = node.getAttribute('role') ?? node.localName;
  const role = isControl(node) ? 'control' : ITEMS.has(name) ? 'item' : CELLS.has(name) ? 'cell' : undefined;
  const [className] = (node.getAttribute('class') ?? '').split(' ', 1);
  return { node, shape: `${node.localName}.${className}`, role, text: '', children: [] };
}

/** The visible text and control values in an element and its open shadow roots. */
export function readBlock(root: Element, view = PRESENT, scope?: Scope): Block<Element> {
  function readChildren(
    parent: Element,
    block: Block<Element>,
    within: Scope | undefined,
    depth: number,
  ): void {
    if (depth > MAX_DEPTH) return;
    const { shadowRoot } = parent;
    const showsText = !(parent instanceof HTMLDetailsElement) || view.isOpen(parent);
    let followsElement = false;
    for (const node of [...(shadowRoot ? view.childrenOf(shadowRoot) : []), ...view.childrenOf(parent)]) {
      if (node instanceof Text) {
        if (showsText) block.text += view.textOf(node);
        followsElement = false;
      } else if (node instanceof Element && !WITHOUT_TEXT.has(node.localName) && !view.isHidden(node)) {
        const inner = within?.moved.has(node) ? undefined : within;
        const isInline = INLINE.has(node.localName);
        // Elements that touch are nearly always set apart by their style.
        if (followsElement || !isInline) block.text += ' ';
        if (isInline) readChildren(node, block, inner, depth + 1);
        else if (node.localName !== 'br') block.children.push(read(node, inner, depth + 1));
        followsElement = true;
      }
    }
  }

  function read(element: Element, within: Scope | undefined, depth: number): Block<Element> {
    const block = blockFor(element);
    if (within && !within.touched.has(element)) return { ...block, isSkipped: true };
    if (isControl(element)) block.text = view.valueOf(element);
    else readChildren(element, block, within, depth);
    block.text = squeeze(block.text);
    return block;
  }

  return read(root, scope, 0);
}

export interface PageContent {
  /** The visible text, a line for each block. */
  lines: string[];
  /** What each visible control shows. A password is `MASK`. */
  values: string[];
}

/** What a person can read on the page now, in the words that a call's effects use. */
export function readPageContent(root: Element = document.documentElement): PageContent {
  const blocks = flatten(readBlock(root)).filter(({ text }) => text !== '');
  return {
    lines: blocks.filter(({ role }) => role !== 'control').map(({ text }) => text),
    values: blocks.filter(({ role }) => role === 'control').map(({ text }) => text),
  };
}
