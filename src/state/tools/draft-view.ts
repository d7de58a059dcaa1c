import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { type JsonPath, toPointer } from '../../core/json/json.ts';
import type { InputIssue } from '../../core/schema/issue.ts';

/** How a draft is shown, as opposed to what it holds. Fields are known by their JSON pointers. */
export interface DraftView {
  /** Objects opened or folded by hand. */
  opened: Signal<ReadonlyMap<string, boolean>>;
  /** For each pointer, the issues on show at it or beneath it. */
  shownIssues: ReadonlySignal<ReadonlyMap<string, InputIssue[]>>;
  /** A field's issues stay out of sight until it is edited, so that a fresh form is not covered in red. */
  touch(pointer: string, withContents: boolean): void;
  showAllIssues(all: boolean): void;
  /** Shows them all, and asks the editor to bring the first into view. */
  pointOutIssues(): void;
  timesPointedOut: ReadonlySignal<number>;
}

/** No pointer ends like this, because a tilde in a key is escaped. */
const INSIDE = '/~';

function pointersTo(path: JsonPath): string[] {
  return Array.from({ length: path.length + 1 }, (_, length) => toPointer(path.slice(0, length)));
}

export function createDraftView(
  problems: ReadonlySignal<readonly InputIssue[]>,
  issues: ReadonlySignal<readonly InputIssue[]>,
): DraftView {
  const touched = signal<ReadonlySet<string> | 'all'>(new Set());
  const timesPointedOut = signal(0);
  return {
    timesPointedOut,
    pointOutIssues() {
      touched.value = 'all';
      timesPointedOut.value++;
    },
    opened: signal(new Map()),
    shownIssues: computed(() => {
      const visible = touched.value;
      const unreadable = new Set(problems.value.map(({ path }) => toPointer(path)));
      const isShown = ({ path, unchecked }: InputIssue): boolean => {
        if (unreadable.has(toPointer(path))) return false;
        if (visible === 'all' || unchecked || visible.has(toPointer(path))) return true;
        return pointersTo(path).some((pointer) => visible.has(pointer + INSIDE));
      };
      const byPointer = new Map<string, InputIssue[]>();
      for (const issue of [...problems.value, ...issues.value.filter(isShown)]) {
        for (const pointer of pointersTo(issue.path)) {
          byPointer.set(pointer, [...(byPointer.get(pointer) ?? []), issue]);
        }
      }
      return byPointer;
    }),
    touch(field, withContents) {
      const pointer = withContents ? field + INSIDE : field;
      const visible = touched.peek();
      if (visible !== 'all' && !visible.has(pointer)) touched.value = new Set(visible).add(pointer);
    },
    showAllIssues(all) {
      touched.value = all ? 'all' : new Set();
    },
  };
}
