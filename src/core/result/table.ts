import { isJsonObject, type Json, type JsonObject } from '../json/json.ts';

const MOST_COLUMNS = 12;
/** The share of cells that must have a value, for the rows to count as alike. */
const FILLED = 0.6;

export interface Table {
  columns: string[];
  rows: JsonObject[];
}

/** A list of like objects as a table. Undefined for any other value. */
export function tableOf(value: Json): Table | undefined {
  if (!Array.isArray(value) || value.length < 2 || !value.every(isJsonObject)) return undefined;
  const columns = new Set<string>();
  let cells = 0;
  for (const row of value) {
    for (const key of Object.keys(row)) {
      columns.add(key);
      cells++;
    }
    if (columns.size > MOST_COLUMNS) return undefined;
  }
  return columns.size > 0 && cells >= FILLED * columns.size * value.length
    ? { columns: [...columns], rows: value }
    : undefined;
}

export function cellText(row: JsonObject, column: string): string {
  const value = Object.hasOwn(row, column) ? row[column] : '';
  return typeof value === 'string' ? value : JSON.stringify(value);
}

/** About how many characters wide each column must be so that no short word is broken. */
export function leastWidths({ columns, rows }: Table): number[] {
  const longestWord = (text: string): number =>
    Math.min(
      14,
      Math.max(
        ...text
          .slice(0, 200)
          .split(/[\s-]/)
          .map(({ length }) => length),
      ),
    );
  const widthOf = (column: string): number =>
    Math.max(longestWord(column), ...rows.slice(0, 20).map((row) => longestWord(cellText(row, column))));
  return columns.map((column) => widthOf(column) + 1);
}

export const leastWidth = (table: Table): number => leastWidths(table).reduce((sum, width) => sum + width);
