import type { JsonPath } from '../json/json.ts';

export interface InputIssue {
  /** Where it is in the value. A missing key has the path that it would have. */
  path: JsonPath;
  message: string;
  /** The validator gave no answer, so the value may be fine. */
  unchecked?: boolean;
}

export function uncheckable(cause: string): InputIssue {
  return { path: [], message: `Could not be checked: ${cause}`, unchecked: true };
}
