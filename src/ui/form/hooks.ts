import { computed } from '@preact/signals';
import { createContext, type RefObject } from 'preact';
import { useContext, useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { describeIssue } from '../../core/form/contents.ts';
import type { JsonPath } from '../../core/json.ts';
import { toPointer } from '../../core/json.ts';
import type { DraftView } from '../../state/draft-view.ts';

export const ViewContext = createContext<DraftView | undefined>(undefined);

export function useView(): DraftView {
  const view = useContext(ViewContext);
  if (!view) throw new Error('A field must be inside an InputEditor');
  return view;
}

/** The messages for a field: its own, and those beneath it that no child on show will take. */
export function useMessages(path: JsonPath, childSteps: readonly (string | number)[]): string[] {
  const { shownIssues } = useView();
  const pointer = toPointer(path);
  // Text compares by value, so a field is drawn again only when its own issues change.
  const beneath = useMemo(
    () => computed(() => JSON.stringify(shownIssues.value.get(pointer))),
    [shownIssues, pointer],
  );
  const issues = beneath.value === undefined ? [] : (shownIssues.peek().get(pointer) ?? []);
  return issues
    .map((issue) => ({ ...issue, path: issue.path.slice(path.length) }))
    .filter(({ path: [step] }) => step === undefined || !childSteps.includes(step))
    .map(describeIssue);
}

/** Moves the focus once the next render is in place, to the first selector that matches. */
export function useFocusAfterRender(): [RefObject<HTMLDivElement | null>, (...selectors: string[]) => void] {
  const container = useRef<HTMLDivElement>(null);
  const wanted = useRef<string[]>([]);
  useLayoutEffect(() => {
    const matches = wanted.current.map((selector) => container.current?.querySelector<HTMLElement>(selector));
    wanted.current = [];
    matches.find(Boolean)?.focus();
  });
  return [
    container,
    (...selectors) => {
      wanted.current = selectors;
    },
  ];
}

/** More than fill the tallest panel. */
const FIRST_BATCH = 30;
const LATER_BATCH = 60;

/** How many of a long run of fields to draw: a screenful at once, and the rest over the next frames. */
export function useGrowingCount(total: number): number {
  const [count, setCount] = useState(FIRST_BATCH);
  useEffect(() => {
    if (count < total) setCount(count + LATER_BATCH);
  }, [count, total]);
  return count;
}
