import { clip } from '../../core/effects/split-change.ts';
import { isControl, PRESENT, readPageContent } from '../../webmcp/page-content.ts';

const LABEL_SIZE = 60;
/** How many earlier siblings are searched for a heading, at each level. */
const SIBLINGS = 30;
const CELL = 'td, th, [role=cell], [role=gridcell], [role=rowheader]';
const ITEM = 'li, tr, article, [role=listitem], [role=row]';
const HEADING = 'h1, h2, h3, h4, h5, h6, legend, caption, summary, [role=heading]';

function textOf(element: Element | null | undefined): string {
  return element ? readPageContent(element).lines.join(' ') : '';
}

function nameOf(element: Element): string {
  const root = element.getRootNode();
  const ids = element.getAttribute('aria-labelledby')?.split(' ') ?? [];
  const labels = ids.map((id) => (root instanceof Element ? null : (root as Document).getElementById(id)));
  return labels.map(textOf).join(' ').trim() || (element.getAttribute('aria-label') ?? '');
}

function columnOf(element: Element): string {
  const cell = element.closest(CELL);
  const row = cell?.parentElement;
  const header = cell?.closest('table, [role=table], [role=grid]')?.querySelector('tr, [role=row]');
  if (!cell || !row || !header || header === row || header.children.length !== row.children.length) return '';
  const column = header.children[[...row.children].indexOf(cell)];
  return column?.matches('th, thead td, [role=columnheader]') ? textOf(column) : '';
}

/** What the element itself is called. */
function labelOf(element: Element): string {
  const name = columnOf(element) || nameOf(element);
  if (name) return name;
  if (isControl(element))
    return textOf(element.labels?.[0]) || element.getAttribute('placeholder') || element.name;
  const before = element.previousElementSibling;
  if (element.matches('dd') && before?.matches('dt')) return textOf(before);
  // A figure and its caption, as on a dashboard.
  const isPair = element.parentElement?.childElementCount === 2 && !element.matches(`${ITEM}, ${CELL}`);
  return isPair && before?.childElementCount === 0 && before.textContent.length <= LABEL_SIZE
    ? textOf(before)
    : '';
}

/** The first text of the row or item that the element is a part of. */
function itemOf(element: Element): string {
  const item = element.parentElement?.closest(ITEM);
  if (!item) return '';
  const walker = document.createTreeWalker(item, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node?.parentElement; node = walker.nextNode()) {
    if (!node.textContent?.trim() || PRESENT.isHidden(node.parentElement)) continue;
    if (element.contains(node)) return '';
    return readPageContent(node.parentElement).lines[0] ?? '';
  }
  return '';
}

/** A heading is often wrapped, with a button or a count beside it. One above much text heads that text alone. */
function headingIn(element: Element): Element | null {
  if (element.matches(HEADING)) return element;
  const heading = element.matches(`${ITEM}, section, aside, details, fieldset, table`)
    ? null
    : element.querySelector(HEADING);
  return heading && element.textContent.length <= 2 * LABEL_SIZE ? heading : null;
}

/** The nearest name or heading above the element. */
function sectionOf(element: Element): string {
  if (element.matches(HEADING)) return '';
  for (let inner: Element | null = element; inner; inner = inner.parentElement) {
    const name = nameOf(inner);
    if (name) return name;
    let sibling = inner.previousElementSibling;
    for (let left = SIBLINGS; sibling && left > 0; left--, sibling = sibling.previousElementSibling) {
      const heading = headingIn(sibling);
      if (heading && !PRESENT.isHidden(heading)) return textOf(heading);
    }
  }
  return '';
}

/** The words by which a person would find an element: its row and column, its label, or its heading. */
export function placeOf(element: Element): string[] {
  const near = [...new Set([itemOf(element), labelOf(element)])].filter(Boolean);
  const place = near.length > 0 ? near : [sectionOf(element)].filter(Boolean);
  return place.map((label) => clip(label.replace(/\s?[:*]$/, ''), LABEL_SIZE));
}
