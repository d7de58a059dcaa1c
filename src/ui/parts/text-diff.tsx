import { structuredPatch } from 'diff';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { formatCount } from '../../core/text/format.ts';
import { LongText } from './long-text.tsx';

const SHOWN_LINES = 500;
const TIME_LIMIT = 500;

interface TextDiffProps {
  before: string;
  after: string;
  legend: string;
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
  return (
    <div>
      <p class="muted">{legend}</p>
      <pre class="diff">
        {lines.slice(0, SHOWN_LINES).map((line) => {
          const Line = line.startsWith('+') ? 'ins' : line.startsWith('-') ? 'del' : 'span';
          return (
            <Line>
              <LongText text={line} />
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
