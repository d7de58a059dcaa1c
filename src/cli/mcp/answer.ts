import { fence } from '../../core/agent/replies.ts';
import { UNTRUSTED_LABEL } from '../../core/audit/report.ts';
import { BUDGETS } from '../../core/model/budgets.ts';
import { countCodePoints, takeCodePoints } from '../../core/text/code-points.ts';
import { formatCount } from '../../core/text/format.ts';

/** How much of an answer may be about the page. Our own heading and advice come on top. */
export const ROOM: number = BUDGETS.result.limit;

export interface Answer {
  lines: string[];
  isError?: boolean;
}

export const cutTo =
  (room: number) =>
  (text: string): string => {
    const kept = takeCodePoints(text, room);
    return kept === text ? text : `${kept}… [cut from ${formatCount(countCodePoints(text))} characters]`;
  };

/** As many whole blocks as there is room for, and at least the start of the first. */
export function fit(blocks: readonly string[][], room = ROOM): { lines: string[]; count: number } {
  const lines: string[] = [];
  let [count, used] = [0, 0];
  for (const block of blocks) {
    const text = block.join('\n');
    used += countCodePoints(text) + 1;
    if (used > room && count > 0) break;
    if (text) lines.push(...cutTo(room)(text).split('\n'));
    count++;
  }
  return { lines, count };
}

/** A label and the quoted lines under it. The page's text never starts a line, so it cannot forge or end one. */
const UNTRUSTED_RUN = new RegExp(`^ +${UNTRUSTED_LABEL.replaceAll('.', '\\.')}((?:\\n +\\|[^\\n]*)+)`, 'gm');

/** The fence goes on last, so that no cut can take its end away. */
export function writeAnswer(lines: readonly string[]): string {
  return lines
    .join('\n')
    .replace(UNTRUSTED_RUN, (_, run: string) => fence(run.slice(1)))
    .replace(/^ +\| /gm, '| ');
}
