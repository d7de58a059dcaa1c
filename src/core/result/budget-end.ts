import { visit } from 'jsonc-parser';
import type { JsonPath } from '../json/json.ts';
import { splitAtBudget } from '../model/budgets.ts';

/** Enough to get past a key, to the start of its value. */
const LOOK_AHEAD = 1000;

/** The path of the first value of a JSON result that does not fit the budget whole. */
export function pathPastBudget(text: string): JsonPath | undefined {
  const end = splitAtBudget('result', text)[0].length;
  let found: JsonPath | undefined;
  let isPast = false;
  visit(text.slice(0, end + LOOK_AHEAD), {
    onLiteralValue(_value, offset, length, _line, _column, path) {
      if (isPast) return;
      found = path();
      isPast = offset + length > end;
    },
  });
  return found;
}
