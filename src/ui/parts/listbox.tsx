import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX, TargetedEvent } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { viewportHeight } from './layout.ts';

/** Rows kept in the DOM on each side of those in view. */
const OVERSCAN = 6;
/** A list this tall is always drawn whole, so that a screen reader and find-in-page see all of it. */
const MIN_HEIGHT = 800;
const HEADING_HEIGHT = 22;

export interface ListboxProps<Item> {
  label: string;
  items: readonly Item[];
  keyOf(item: Item): string;
  /** Rows all have this height, so none is measured and a change shows in the same frame. */
  rowHeight: number;
  render(item: Item): ComponentChildren;
  /** Headings, by the index of the item that they stand above. */
  headings?: ReadonlyMap<number, ComponentChildren>;
  selectedKey: string | undefined;
  /** Where several items can be picked. */
  checkedKeys?: ReadonlySet<string>;
  onSelect(item: Item): void;
  /** A click or Enter. */
  onOpen(item: Item): void;
  /** Stay at the end as items are added, unless the person has scrolled away. */
  followsEnd?: boolean;
}

/** A single-choice list that keeps only the rows near the viewport in the DOM. */
export function Listbox<Item>(props: ListboxProps<Item>): JSX.Element {
  const { label, items, keyOf, rowHeight, headings, selectedKey, followsEnd } = props;
  const id = useId();
  const element = useRef<HTMLDivElement>(null);
  const scrollTop = useSignal(0);
  const isAtEnd = useRef(true);

  const headingIndexes = [...(headings?.keys() ?? [])];
  const topOf = (index: number): number =>
    index * rowHeight + headingIndexes.filter((heading) => heading <= index).length * HEADING_HEIGHT;
  const height = topOf(items.length);
  const rowsPerScreen = Math.ceil(Math.max(viewportHeight.value, MIN_HEIGHT) / rowHeight);
  const isFollowing = followsEnd && isAtEnd.current;
  const wanted = Math.floor((scrollTop.value - headingIndexes.length * HEADING_HEIGHT) / rowHeight);
  const start = Math.max(
    0,
    Math.min(isFollowing ? items.length : wanted, items.length - rowsPerScreen) - OVERSCAN,
  );
  const shown = items.slice(
    start,
    Math.max(start, Math.floor(scrollTop.value / rowHeight)) + rowsPerScreen + OVERSCAN,
  );
  const isWhole = shown.length === items.length;
  const skipped = topOf(start) - (headings?.has(start) ? HEADING_HEIGHT : 0);

  useLayoutEffect(() => {
    const box = element.current;
    if (!isFollowing || !box) return undefined;
    const follow = (): void => box.scrollTo({ top: height });
    follow();
    // A hidden list cannot scroll, so it catches up when it is shown again.
    const observer = new ResizeObserver(follow);
    observer.observe(box);
    return () => observer.disconnect();
  }, [isFollowing, height]);

  function moveTo(index: number): void {
    const clamped = Math.max(0, Math.min(items.length - 1, index));
    const [item, box] = [items[clamped], element.current];
    if (!item || !box) return;
    props.onSelect(item);
    const top = topOf(clamped);
    box.scrollTop = Math.max(
      Math.min(box.scrollTop, top - HEADING_HEIGHT),
      top + rowHeight - box.clientHeight,
    );
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const index = items.findIndex((item) => keyOf(item) === selectedKey);
    const page = Math.floor((element.current?.clientHeight ?? 0) / rowHeight);
    const steps = {
      ArrowDown: 1,
      ArrowUp: -1,
      PageDown: page,
      PageUp: -page,
      End: Infinity,
      Home: -Infinity,
    };
    const step: number | undefined = Reflect.get(steps, event.key);
    const current = items[Math.max(0, index)];
    if (step !== undefined) moveTo(index + step);
    else if ((event.key === 'Enter' || event.key === ' ') && current) props.onOpen(current);
    else return;
    event.preventDefault();
  }

  function onScroll({ currentTarget: box }: TargetedEvent<HTMLDivElement>): void {
    isAtEnd.current = box.scrollHeight - box.scrollTop - box.clientHeight < rowHeight / 2;
    scrollTop.value = box.scrollTop;
  }

  return (
    <div
      ref={element}
      class="listbox"
      role="listbox"
      aria-label={label}
      aria-activedescendant={shown.some((item) => keyOf(item) === selectedKey) ? id : undefined}
      tabIndex={0}
      onKeyDown={onKeyDown}
      onScroll={onScroll}
    >
      <div style={{ height: `${height}px`, paddingTop: `${skipped}px`, '--row-height': `${rowHeight}px` }}>
        {shown.flatMap((item, offset) => {
          const [index, key] = [start + offset, keyOf(item)];
          const row = (
            // biome-ignore lint/a11y/useFocusableInteractive lint/a11y/useKeyWithClickEvents: the listbox has the focus and the keys
            <div
              key={key}
              id={key === selectedKey ? id : undefined}
              role="option"
              aria-selected={key === selectedKey}
              aria-checked={props.checkedKeys?.has(key)}
              aria-posinset={isWhole ? undefined : index + 1}
              aria-setsize={isWhole ? undefined : items.length}
              onClick={() => props.onOpen(item)}
            >
              {props.render(item)}
            </div>
          );
          if (!headings?.has(index)) return row;
          const heading = (
            <div key={`above ${key}`} class="listbox-heading" aria-hidden>
              {headings.get(index)}
            </div>
          );
          return [heading, row];
        })}
      </div>
    </div>
  );
}
