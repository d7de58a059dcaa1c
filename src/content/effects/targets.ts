import { setRecent } from '../../core/util/recent.ts';

const REMEMBERED = 5000;
/** A highlight ends by itself, in case its panel never says so. */
const HIGHLIGHT_TIME = 20_000;

const ids = new WeakMap<Element, number>();
const targets = new Map<number, WeakRef<Element>>();
let lastId = 0;
let animation: Animation | undefined;

export function idOf(element: Element): number {
  const id = ids.get(element) ?? ++lastId;
  ids.set(element, id);
  return id;
}

/** An id by which a panel can later ask for the element to be highlighted. */
export function targetOf(element: Element): number {
  setRecent(targets, idOf(element), new WeakRef(element), REMEMBERED);
  return idOf(element);
}

/** Highlights one element, or none. An animation leaves the page's DOM and styles untouched. */
export function highlightTarget(target?: number, scroll = false): void {
  animation?.cancel();
  const element = target === undefined ? undefined : targets.get(target)?.deref();
  if (scroll) element?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  const lit = {
    outline: '2px solid #1a73e8',
    outlineOffset: '1px',
    boxShadow: 'inset 0 0 0 100vmax #1a73e833',
  };
  animation = element?.animate([lit, lit], HIGHLIGHT_TIME);
}
