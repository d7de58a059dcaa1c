import { computed } from '@preact/signals';
import { createContext } from 'preact';
import { useContext, useMemo } from 'preact/hooks';
import { describeIssue } from '../../core/form/contents.ts';
import { type JsonPath, toPointer } from '../../core/json/json.ts';
import type { Draft } from '../../state/tools/draft.ts';

export const DraftContext = createContext<Draft | undefined>(undefined);

export function useDraft(): Draft {
  const draft = useContext(DraftContext);
  if (!draft) throw new Error('A field must be inside an InputEditor');
  return draft;
}

/** A field's validation messages, with those of descendants that have no visible field. */
export function useMessages(path: JsonPath, childSteps: readonly (string | number)[]): string[] {
  const { shownIssues } = useDraft().view;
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

/** Whether an object or array was opened or folded by hand. */
export function useFold(pointer: string): [boolean | undefined, (open: boolean) => void] {
  const { opened } = useDraft().view;
  const chosen = useMemo(() => computed(() => opened.value.get(pointer)), [opened, pointer]);
  return [
    chosen.value,
    (open) => {
      opened.value = new Map(opened.peek()).set(pointer, open);
    },
  ];
}
