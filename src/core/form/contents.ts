import type { Json } from '../json/json.ts';
import type { InputIssue } from '../schema/issue.ts';
import { formatPath, isSameJson } from '../schema/values.ts';
import { type FieldValue, toEntry } from './entry.ts';
import type { Reading } from './exact-number.ts';
import { readJsonText } from './json-text.ts';
import { readEntry, valueOfEntry, writeEntry } from './read-entry.ts';

export type Mode = 'form' | 'json';

/** The input as the form and the JSON editor hold it. The visible editor decides what is sent. */
export interface Contents {
  mode: Mode;
  entry: FieldValue;
  /** The JSON editor's text, with its comments and layout. Editing the form clears it. */
  text?: string;
}

export function textOfContents({ entry, text }: Contents): string {
  return text ?? writeEntry(entry);
}

export function describeIssue({ path, message }: InputIssue): string {
  return path.length > 0 ? `${formatPath(path)}: ${message}` : message;
}

export function readContents({ mode, entry, text }: Contents): {
  payload: Reading<Json>;
  problems: InputIssue[];
} {
  if (mode === 'json' && text !== undefined) {
    const reading = readJsonText(text);
    if (reading.ok) return { payload: reading, problems: [] };
    return {
      payload: { ok: false, reason: reading.reason },
      problems: [{ path: [], message: reading.reason }],
    };
  }
  const { value, problems } = readEntry(entry);
  return {
    payload: problems[0] ? { ok: false, reason: describeIssue(problems[0]) } : { ok: true, value },
    problems,
  };
}

/** Undefined where the form could not hold the text, which is when it is not JSON. */
export function switchMode(contents: Contents, mode: Mode): Contents | undefined {
  if (mode === 'json' || contents.text === undefined) return { ...contents, mode };
  const reading = readJsonText(contents.text);
  if (!reading.ok) return undefined;
  // An unchanged value keeps its chosen variants and blank rows.
  const isUnchanged = isSameJson(reading.value, valueOfEntry(contents.entry));
  return { ...contents, mode, entry: isUnchanged ? contents.entry : toEntry(reading.value) };
}
