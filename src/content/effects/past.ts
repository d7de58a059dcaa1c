import type { Pair } from '../../core/effects/diff-blocks.ts';
import type { Control } from '../../webmcp/forms.ts';
import { type PageView, PRESENT, readBlock, type Scope } from '../../webmcp/page-content.ts';
import type { Survey } from './survey.ts';

/** A point in a recording, with what the records cannot give back. */
export interface Moment {
  /** How many records came before it. */
  index: number;
  values: Map<Control, string>;
  /** Of each `details`. */
  isOpen: Map<Element, boolean>;
  survey: Survey;
  /** The survey was made earlier, because the page is too large to make a call wait for one. */
  isSurveyOld: boolean;
}

function parentOf(node: Node): Node | null {
  return node instanceof ShadowRoot ? node.host : node.parentNode;
}

/** The page as it was before these records, found by undoing them on copies of the lists of children. */
function viewBefore(records: MutationRecord[], moment: Moment, hidden: Survey['isHidden']): PageView {
  const children = new Map<Node, Node[]>();
  const texts = new Map<Node, string>();
  for (const { type, target, oldValue, addedNodes, removedNodes, previousSibling } of records.toReversed()) {
    if (type === 'characterData') texts.set(target, oldValue ?? '');
    if (type !== 'childList') continue;
    const list = children.get(target) ?? [...target.childNodes];
    const firstAdded = addedNodes[0] ? list.lastIndexOf(addedNodes[0]) : -1;
    if (firstAdded >= 0) list.splice(firstAdded, addedNodes.length);
    const tail =
      removedNodes.length > 0 ? list.splice(previousSibling ? list.lastIndexOf(previousSibling) + 1 : 0) : [];
    children.set(target, removedNodes.length > 0 ? list.concat([...removedNodes], tail) : list);
  }
  return {
    childrenOf: (node) => children.get(node) ?? node.childNodes,
    textOf: (node) => texts.get(node) ?? node.data,
    isHidden: (element) =>
      hidden.get(element) ??
      (element.isConnected ? PRESENT.isHidden(element) : element.hasAttribute('hidden')),
    isOpen: (details) => moment.isOpen.get(details) ?? details.open,
    valueOf: (control) => moment.values.get(control) ?? PRESENT.valueOf(control),
  };
}

/** Reads the page at two moments of a recording, but only the parts that may differ between them. */
export function readBetween(records: MutationRecord[], from: Moment, to: Moment): Pair<Element> | undefined {
  const scope = { touched: new Set<Node>(), moved: new Set<Node>() } satisfies Scope;
  const restyled = new Set<Node>();
  // A node that was taken out later still had its parent then.
  const formerParents = new Map<Node, Node>();
  for (const { target, removedNodes } of records.slice(to.index).reverse())
    for (const node of removedNodes) formerParents.set(node, target);
  const touch = (start: Node): void => {
    let node: Node | null = start;
    for (; node && !scope.touched.has(node); node = formerParents.get(node) ?? parentOf(node))
      scope.touched.add(node);
  };
  const isRestyled = (node: Node | null): boolean =>
    node !== null && (restyled.has(node) || isRestyled(parentOf(node)));

  for (const { type, target, addedNodes, removedNodes } of records.slice(from.index, to.index)) {
    if (type === 'attributes') restyled.add(target);
    else touch(target);
    for (const node of [...addedNodes, ...removedNodes]) scope.moved.add(node);
  }
  for (const [control, value] of to.values) if ((from.values.get(control) ?? value) !== value) touch(control);
  for (const [details, isOpen] of to.isOpen) if (from.isOpen.get(details) === !isOpen) touch(details);

  const hiddenBefore = from.isSurveyOld ? new Map(from.survey.isHidden) : from.survey.isHidden;
  for (const [element, isHidden] of from.survey === to.survey ? [] : to.survey.isHidden) {
    if ((hiddenBefore.get(element) ?? isHidden) === isHidden) continue;
    // An old survey also differs by what a person did since.
    if (from.isSurveyOld && !isRestyled(element)) hiddenBefore.set(element, isHidden);
    else {
      touch(element);
      scope.moved.add(element);
    }
  }
  if (scope.touched.size === 0) return undefined;

  const read = (moment: Moment, hidden: Survey['isHidden']): Pair<Element>['before'] =>
    readBlock(document.documentElement, viewBefore(records.slice(moment.index), moment, hidden), scope);
  return { before: read(from, hiddenBefore), after: read(to, to.survey.isHidden) };
}
