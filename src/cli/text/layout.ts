import { UNTRUSTED_LABEL } from '../../core/audit/report.ts';
import { formatCount } from '../../core/text/format.ts';
import { inline } from './log-text.ts';

/** Of the names in one line. The other formats have them all. */
const LISTED_NAMES = 20;

export function listed(names: readonly string[]): string {
  const more = names.length - LISTED_NAMES;
  return inline(names.slice(0, LISTED_NAMES).join(', ') + (more > 0 ? ` and ${formatCount(more)} more` : ''));
}

export const titled = (title: string, lines: string[]): string[] =>
  lines.length > 0 ? [title, ...lines] : [];

export const framed = (lines: string[], untrusted?: boolean): string[] =>
  untrusted && lines.length > 0 ? [`    ${UNTRUSTED_LABEL}`, ...lines] : lines;

export const joinBlocks = (blocks: string[][]): string =>
  `${blocks
    .filter(({ length }) => length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n')}\n`;
