import { isJsonObject, type Json, parseWithinDepth } from '../json/json.ts';
import type { ResultReading } from '../model/read-result.ts';
import { countCodePoints } from '../text/code-points.ts';

const SHOWN = 5;
/** Deeper keys are counted with their parent. */
const MOST_LEVELS = 3;

export interface Share {
  /** A key's path, with `[]` for every item of a list. Missing for the parts that are no key of the value. */
  path?: string;
  label: string;
  /** In code points. */
  size: number;
}

export interface Spending {
  /** Largest first. They add up to the result's length. */
  shares: Share[];
  /** The size of the text that repeats `structuredContent`; 0 if there is none. */
  repeated: number;
}

const sizeOf = (value: Json): number => countCodePoints(JSON.stringify(value));

function sizesByPath(value: Json): Map<string, number> {
  const sizes = new Map<string, number>();
  const add = (path: string, size: number): void => void sizes.set(path, (sizes.get(path) ?? 0) + size);

  function visit(part: Json, path: string, levels: number): void {
    if (Array.isArray(part) && part.some(isJsonObject)) {
      for (const item of part) visit(item, `${path}[]`, levels);
    } else if (isJsonObject(part) && levels > 0) {
      for (const [key, member] of Object.entries(part)) {
        const inner = path ? `${path}.${key}` : key;
        if (typeof member !== 'object' || member === null) add(inner, sizeOf(key) + 1);
        visit(member, inner, levels - 1);
      }
    } else if (path) add(path, sizeOf(part));
  }

  visit(value, '', MOST_LEVELS);
  return sizes;
}

function repeatedSize({ envelope }: ResultReading): number {
  const { content, structuredContent } = envelope ?? {};
  if (structuredContent === undefined || !Array.isArray(content)) return 0;
  const data = JSON.stringify(structuredContent);
  const repeats = (text: Json | undefined): boolean =>
    typeof text === 'string' && JSON.stringify(parseWithinDepth(text)) === data;
  return content.reduce<number>(
    (size, block) => size + (isJsonObject(block) && repeats(block.text) ? sizeOf(block) : 0),
    0,
  );
}

/** Where the characters of a result go. Undefined if it has no keys to tell apart. */
export function spendingOf(reading: ResultReading, length: number): Spending | undefined {
  const repeated = repeatedSize(reading);
  const keys = [...sizesByPath(reading.value)].sort((a, b) => b[1] - a[1]).slice(0, SHOWN);
  if (keys.length === 0) return undefined;
  const named: Share[] = keys.map(([path, size]) => ({ path, label: path, size }));
  if (repeated > 0) named.push({ label: 'The same data again, as text', size: repeated });
  const rest = length - named.reduce((sum, { size }) => sum + size, 0);
  const shares = named.sort((a, b) => b.size - a.size);
  return { shares: rest > 0 ? [...shares, { label: 'Everything else', size: rest }] : shares, repeated };
}
