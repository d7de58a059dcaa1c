import type { SourceLocation } from '../model/stack.ts';
import type { Excerpt } from './place.ts';

export type Position = Pick<SourceLocation, 'line' | 'column'>;

const CONTEXT_LINES = 2;
const LINE_WIDTH = 160;

/** A text, with its lines counted as JavaScript counts them. */
export class Lines {
  #starts: number[] | undefined;

  constructor(readonly text: string) {}

  get starts(): number[] {
    this.#starts ??= [
      0,
      ...Array.from(this.text.matchAll(/\r\n|[\n\r\u2028\u2029]/g), (end) => end.index + end[0].length),
    ];
    return this.#starts;
  }

  offsetOf({ line, column }: Position): number {
    return (this.starts[line - 1] ?? this.text.length) + column - 1;
  }

  positionOf(offset: number): Position {
    const index = this.starts.findLastIndex((start) => start <= offset);
    return { line: index + 1, column: offset - (this.starts[index] ?? 0) + 1 };
  }

  /** A few lines without their common indent. Of a minified line, only the part around the column. */
  excerptAt({ line, column }: Position): Excerpt | undefined {
    const { text, starts } = this;
    if (line > starts.length) return undefined;
    const read = (number: number): string => text.slice(starts[number - 1], starts[number]).trimEnd();
    const clip = (whole: string, from = 0): string =>
      (from > 0 ? '…' : '') +
      whole.slice(from, from + LINE_WIDTH) +
      (whole.length > from + LINE_WIDTH ? '…' : '');
    if (column > LINE_WIDTH) return { firstLine: line, lines: [clip(read(line), column - LINE_WIDTH / 4)] };

    const firstLine = Math.max(1, line - CONTEXT_LINES);
    const count = Math.min(starts.length, line + CONTEXT_LINES) - firstLine + 1;
    const lines = Array.from({ length: count }, (_, index) => read(firstLine + index));
    const indent = Math.min(...lines.filter(Boolean).map((one) => one.search(/\S/)));
    return { firstLine, lines: lines.map((one) => clip(one.slice(indent))) };
  }
}
