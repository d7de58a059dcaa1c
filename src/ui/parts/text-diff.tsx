import { type Change, diffWordsWithSpace, structuredPatch } from 'diff';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { formatCount } from '../../core/text/format.ts';
import { LongText } from './long-text.tsx';
import { PageText } from './page-text.tsx';

const SHOWN_LINES = 500;
const TIME_LIMIT = 500;
const WORD = /[\p{L}\p{N}]/u;

interface TextDiffProps {
  before: string;
  after: string;
  legend: string;
}

/** The line that a changed line replaces, or is replaced by: the one at the same place in the neighbouring run. */
function counterparts(lines: string[]): Map<number, number> {
  const pairs = new Map<number, number>();
  for (const run of lines
    .map((line) => line[0])
    .join('')
    .matchAll(/(?<!-)(-+)(\++)/g)) {
    const [, removed = '', added = ''] = run;
    for (let offset = 0; offset < Math.min(removed.length, added.length); offset++) {
      const [from, to] = [run.index + offset, run.index + removed.length + offset];
      pairs.set(from, to).set(to, from);
    }
  }
  return pairs;
}

/** Lines that share no word only stand side by side, and marks on them would be noise. */
function wordChanges(line: string, other: string | undefined): Change[] | undefined {
  if (!other || line.length + other.length >= 20_000) return undefined;
  const parts = diffWordsWithSpace(other.slice(1), line.slice(1), { maxEditLength: 60 });
  return parts?.some(({ value, added, removed }) => !added && !removed && WORD.test(value))
    ? parts
    : undefined;
}

/** A line, with the words marked that its counterpart lacks. */
function MarkedLine({ line, other }: { line: string; other?: string }): JSX.Element {
  const parts = useMemo(() => wordChanges(line, other), [line, other]);
  if (!parts) return <LongText text={line} />;
  return (
    <>
      {line[0]}
      {parts.map(({ value, added, removed }) =>
        added ? (
          <mark>
            <PageText text={value} />
          </mark>
        ) : (
          !removed && <PageText text={value} />
        ),
      )}
    </>
  );
}

/** The lines that differ, with a little context. */
export function TextDiff({ before, after, legend }: TextDiffProps): JSX.Element {
  const patch = useMemo(
    () => structuredPatch('', '', `${before}\n`, `${after}\n`, '', '', { context: 2, timeout: TIME_LIMIT }),
    [before, after],
  );
  if (before === after) return <p class="muted">They are the same.</p>;
  if (!patch) return <p class="muted">They differ in too many places to line up.</p>;
  const lines = patch.hunks.flatMap((hunk, index) => (index > 0 ? [' ⋯', ...hunk.lines] : hunk.lines));
  const pairs = counterparts(lines.slice(0, SHOWN_LINES));
  return (
    <div>
      <p class="muted">{legend}</p>
      <pre class="diff">
        {lines.slice(0, SHOWN_LINES).map((line, index) => {
          const Line = line.startsWith('+') ? 'ins' : line.startsWith('-') ? 'del' : 'span';
          return (
            <Line>
              <MarkedLine line={line} other={lines[pairs.get(index) ?? -1]} />
            </Line>
          );
        })}
      </pre>
      {lines.length > SHOWN_LINES && (
        <p class="muted">And {formatCount(lines.length - SHOWN_LINES)} more lines.</p>
      )}
    </div>
  );
}
