import { exportJson } from '../export/export-json.ts';
import type { Json, JsonPath } from '../json/json.ts';
import type { InputIssue } from '../schema/issue.ts';
import { type FieldValue, sentItems, sentMembers } from './entry.ts';
import { readNumber } from './exact-number.ts';
import { readJsonText } from './json-text.ts';

export interface EntryReading {
  /** Holds null wherever there is a problem. */
  value: Json;
  /** What has no JSON value yet. While there is one, nothing can be sent. */
  problems: InputIssue[];
}

export function readEntry(root: FieldValue): EntryReading {
  const problems: InputIssue[] = [];
  const refuse = (path: JsonPath, message: string): null => {
    problems.push({ path, message });
    return null;
  };
  const read = (entry: FieldValue, path: JsonPath): Json => {
    switch (entry.kind) {
      case 'omitted':
        return refuse(
          path,
          path.length > 0 ? 'Needs a value, because later items have one.' : 'Needs a value.',
        );
      case 'literal':
        return entry.value;
      case 'string':
        return entry.text;
      case 'number':
      case 'json': {
        const reading = (entry.kind === 'number' ? readNumber : readJsonText)(entry.text);
        return reading.ok ? reading.value : refuse(path, reading.reason);
      }
      case 'array':
        return sentItems(entry).map((item, index) => read(item, [...path, index]));
      case 'object': {
        const values = new Map<string, Json>();
        for (const { key, entry: child } of sentMembers(entry)) {
          if (values.has(key)) refuse([...path, key], 'This key appears twice.');
          values.set(key, read(child, [...path, key]));
        }
        return Object.fromEntries(values);
      }
    }
  };
  return { value: read(root, []), problems };
}

/** Undefined if it is omitted or half typed. */
export function valueOfEntry(entry: FieldValue): Json | undefined {
  const { value, problems } = readEntry(entry);
  return problems.length === 0 ? value : undefined;
}

function block(open: string, lines: string[], close: string): string {
  return lines.length === 0
    ? open + close
    : `${open}\n  ${lines.join(',\n').replaceAll('\n', '\n  ')}\n${close}`;
}

/** The entry as text for an editor. Half-typed parts go in as they are, so they can be finished there. */
export function writeEntry(entry: FieldValue): string {
  switch (entry.kind) {
    case 'omitted':
      return '';
    case 'literal':
      return String(entry.value);
    case 'string':
      return exportJson(entry.text);
    case 'number':
    case 'json': {
      const value = valueOfEntry(entry);
      return value === undefined ? entry.text : exportJson(value);
    }
    case 'array':
      return block('[', sentItems(entry).map(writeEntry), ']');
    case 'object': {
      const lines = sentMembers(entry).map(
        ({ key, entry: child }) => `${exportJson(key)}: ${writeEntry(child)}`,
      );
      return block('{', lines, '}');
    }
  }
}
