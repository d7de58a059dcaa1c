import type { JsonPath } from '../json/json.ts';
import type { ToolDefinition } from '../model/tool.ts';
import { childOf, entriesOf } from '../schema/values.ts';
import { plainWordsOf } from '../text/words.ts';

/** Why a tool seems to need a hint. */
export interface Clue {
  /** Our own words. */
  message: string;
  /** From the root of the definition. */
  path: JsonPath;
  quote: { text: string; start: number; end: number };
}

export function clueIn(path: JsonPath, text: string, message: string, part = text): Clue {
  const start = text.indexOf(part);
  return { message, path, quote: { text, start, end: start + part.length } };
}

/** A pattern for any of these whole words or phrases, alone or in the plural. */
export function nouns(list: string, after = ''): RegExp {
  return new RegExp(`\\b(?:${list.split(/,\s+/).join('|')})(?:e?s)?\\b${after}`);
}

/** The first top-level parameter whose words match. */
export function findParameter({ inputSchema }: ToolDefinition, words: RegExp): string | undefined {
  return entriesOf(childOf(inputSchema, 'properties')).find(([key]) => words.test(plainWordsOf(key)))?.[0];
}
